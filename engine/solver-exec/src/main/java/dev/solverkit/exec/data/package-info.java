/** Holds inputs and outputs of any size in bounded memory, and removes what a run leaves behind. */
@NullMarked
package dev.solverkit.exec.data;

import org.jspecify.annotations.NullMarked;
