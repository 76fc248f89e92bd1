/**
 * Finds a simple rule that gives a table of answers. {@link dev.solverkit.patterns.Guesser} is the way in. It knows nothing of
 * solvers, and needs only the JDK.
 */
@NullMarked
package dev.solverkit.patterns;

import org.jspecify.annotations.NullMarked;
