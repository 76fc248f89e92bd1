/**
 * Finds, builds and runs programs. A {@link dev.solverkit.exec.program.Program} becomes a {@link
 * dev.solverkit.exec.program.Build}, which opens a {@link dev.solverkit.exec.program.Runner} for each job.
 */
@NullMarked
package dev.solverkit.exec.program;

import org.jspecify.annotations.NullMarked;
