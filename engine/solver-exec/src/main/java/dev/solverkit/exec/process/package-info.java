/** Starts processes, measures what they use, and ends them with all that they started. */
@NullMarked
package dev.solverkit.exec.process;

import org.jspecify.annotations.NullMarked;
