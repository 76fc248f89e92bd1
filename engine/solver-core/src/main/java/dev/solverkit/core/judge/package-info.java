/** Gives verdicts. Start at {@link dev.solverkit.core.judge.Judge}. */
@NullMarked
package dev.solverkit.core.judge;

import org.jspecify.annotations.NullMarked;
