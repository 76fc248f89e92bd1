/**
 * Reads the layout and the bounds of the input from a statement's sections.
 *
 * <p>A lookbehind is slow, and one at the start of a pattern is tried at each position of a sentence. So the patterns here put a cheap
 * lookahead before a costly lookbehind, though the lookahead changes no match.
 */
@NullMarked
package dev.solverkit.statements.input;

import org.jspecify.annotations.NullMarked;
