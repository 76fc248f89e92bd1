/** Checks a jar before it ships: that it is packed right, and that its solvers are right. */
@NullMarked
package dev.solverkit.core.verify;

import org.jspecify.annotations.NullMarked;
