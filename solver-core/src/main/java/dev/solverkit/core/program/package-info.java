/**
 * Finds, builds and runs programs. A {@link dev.solverkit.core.program.Program} becomes a {@link
 * dev.solverkit.core.program.Build}, which opens a {@link dev.solverkit.core.program.Runner} for each job.
 */
@NullMarked
package dev.solverkit.core.program;

import org.jspecify.annotations.NullMarked;
