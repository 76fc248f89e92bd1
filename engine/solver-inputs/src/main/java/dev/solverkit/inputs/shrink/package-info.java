/**
 * Makes a failing input smaller, in named passes. {@link dev.solverkit.inputs.shrink.DrawShrinker} changes the draws that
 * generated it, and {@link dev.solverkit.inputs.shrink.TextShrinker} changes its text. Both feed one {@link
 * dev.solverkit.inputs.shrink.Reduction}.
 */
@NullMarked
package dev.solverkit.inputs.shrink;

import org.jspecify.annotations.NullMarked;
