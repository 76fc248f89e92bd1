/** Measures each speed target as a ratio against a baseline in the same run. See docs/design/benchmarks.md. */
@NullMarked
package dev.solverkit.benchmarks;

import org.jspecify.annotations.NullMarked;
