/** Draws a value for each bounded read of a validator, so that the validator makes inputs. */
@NullMarked
package dev.solverkit.inputs.reads;

import org.jspecify.annotations.NullMarked;
