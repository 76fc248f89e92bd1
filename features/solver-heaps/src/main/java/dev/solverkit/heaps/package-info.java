/** Octal games and subtraction games, on heaps of any size. {@link dev.solverkit.heaps.Heaps} is the typed class of both. */
@NullMarked
package dev.solverkit.heaps;

import org.jspecify.annotations.NullMarked;
