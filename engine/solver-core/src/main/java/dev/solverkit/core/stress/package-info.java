/** Searches for an input on which a solution and a reference differ, and makes a failing input small. */
@NullMarked
package dev.solverkit.core.stress;

import org.jspecify.annotations.NullMarked;
