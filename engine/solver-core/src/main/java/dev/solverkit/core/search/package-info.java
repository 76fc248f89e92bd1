/** Searches for an input on which a solution fails, and shrinks that input. */
@NullMarked
package dev.solverkit.core.search;

import org.jspecify.annotations.NullMarked;
