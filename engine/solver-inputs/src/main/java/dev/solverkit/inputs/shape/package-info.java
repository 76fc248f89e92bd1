/** Infers the format of a problem's inputs from some tests, and generates more inputs in that format. */
@NullMarked
package dev.solverkit.inputs.shape;

import org.jspecify.annotations.NullMarked;
