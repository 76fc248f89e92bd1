/** What can be run, in which language, and how a run has ended. A {@link dev.solverkit.exec.program.Program} becomes a {@link dev.solverkit.exec.program.Build}, which opens a {@link dev.solverkit.exec.program.Runner} for each thread. */
@NullMarked
package dev.solverkit.exec.program;

import org.jspecify.annotations.NullMarked;
