/**
 * Games on heaps, of any size that their period allows. {@link dev.solverkit.games.heap.HeapGame} is the way in.
 */
@NullMarked
package dev.solverkit.games.heap;

import org.jspecify.annotations.NullMarked;
