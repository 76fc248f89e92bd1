/** Works out what some tests have in common, and makes further inputs like them. */
@NullMarked
package dev.solverkit.inputs.shape;

import org.jspecify.annotations.NullMarked;
