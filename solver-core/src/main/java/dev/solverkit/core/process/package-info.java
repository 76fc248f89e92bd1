/** Starts processes, measures what they use, and ends them with all that they started. */
@NullMarked
package dev.solverkit.core.process;

import org.jspecify.annotations.NullMarked;
