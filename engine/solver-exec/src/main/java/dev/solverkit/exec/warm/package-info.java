/** Processes that run a program many times, and the one rule on when their results count. */
@NullMarked
package dev.solverkit.exec.warm;

import org.jspecify.annotations.NullMarked;
