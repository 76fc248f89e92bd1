/**
 * Finds, builds, runs, judges and stress-tests solvers. It prints nothing: it returns reports and emits events.
 *
 * <p>It has two nouns. A {@link dev.solverkit.core.program.Program} is anything that can be run on an input, and a
 * {@link dev.solverkit.core.problem.Problem} is what it is judged by. {@link dev.solverkit.core.judge.Judge} brings
 * them together.
 *
 * <p>Only the types marked {@link dev.solverkit.core.Supported} are supported API.
 */
@NullMarked
package dev.solverkit.core;

import org.jspecify.annotations.NullMarked;
