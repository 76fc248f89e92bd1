/** Finds this run's solvers, and calls them in this JVM. */
@NullMarked
package dev.solverkit.runner.host;

import org.jspecify.annotations.NullMarked;
