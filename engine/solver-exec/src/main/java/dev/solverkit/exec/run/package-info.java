/** Runs a program as a new process for each input, alone or in a dialogue. */
@NullMarked
package dev.solverkit.exec.run;

import org.jspecify.annotations.NullMarked;
