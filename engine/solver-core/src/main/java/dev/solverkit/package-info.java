/** The way into the library: {@link dev.solverkit.SolverKit}. */
@NullMarked
package dev.solverkit;

import org.jspecify.annotations.NullMarked;
