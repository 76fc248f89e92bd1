/** Runs a program as a new process for each input, alone or with an interactor. */
@NullMarked
package dev.solverkit.exec.run;

import org.jspecify.annotations.NullMarked;
