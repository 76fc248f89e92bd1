/** The command {@code guess}. */
@NullMarked
package dev.solverkit.guess;

import org.jspecify.annotations.NullMarked;
