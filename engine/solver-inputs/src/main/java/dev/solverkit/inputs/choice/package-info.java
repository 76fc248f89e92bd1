/** Supplies a generator's choices and records them, so that an input can be made again with some of them changed. */
@NullMarked
package dev.solverkit.inputs.choice;

import org.jspecify.annotations.NullMarked;
