/**
 * Solves two-player games from their moves alone.
 *
 * <p>{@link dev.solverkit.games.Retrograde} finds win, loss or draw in any finite game. {@link
 * dev.solverkit.games.Grundy} finds Sprague-Grundy values in games without cycles. {@link
 * dev.solverkit.games.GameSolver} turns rules into a plugin. Nothing here recurses, so depth costs only heap.
 *
 * <p>Every public type here and in {@code heap} is supported API.
 */
@NullMarked
package dev.solverkit.games;

import org.jspecify.annotations.NullMarked;
