/**
 * Makes a failing input smaller, in named passes. {@link dev.solverkit.core.shrink.DrawShrinker} changes the draws that
 * generated it, and {@link dev.solverkit.core.shrink.TextShrinker} changes its text. Both feed one {@link
 * dev.solverkit.core.shrink.Search}.
 */
@NullMarked
package dev.solverkit.core.shrink;

import org.jspecify.annotations.NullMarked;
