/** Loads a solver apart from the host and from other solvers, and calls it as its contract promises. */
@NullMarked
package dev.solverkit.exec.plugin;

import org.jspecify.annotations.NullMarked;
