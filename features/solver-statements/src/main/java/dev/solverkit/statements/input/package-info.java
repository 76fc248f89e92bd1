/** Reads the layout and the bounds of the input from a statement's sections. */
@NullMarked
package dev.solverkit.statements.input;

import org.jspecify.annotations.NullMarked;
