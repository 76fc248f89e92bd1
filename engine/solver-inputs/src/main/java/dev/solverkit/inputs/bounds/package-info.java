/** Parses bounds in the notation of problem statements, such as {@code 1 <= k <= n <= 2e5}. */
@NullMarked
package dev.solverkit.inputs.bounds;

import org.jspecify.annotations.NullMarked;
