/** The events and reports of {@code stress} and {@code shrink}. The package {@code search} does the work. */
@NullMarked
package dev.solverkit.core.stress;

import org.jspecify.annotations.NullMarked;
