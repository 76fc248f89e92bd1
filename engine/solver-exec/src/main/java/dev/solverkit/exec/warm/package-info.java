/** Processes that run a program again and again, and the one rule on when they may be believed. */
@NullMarked
package dev.solverkit.exec.warm;

import org.jspecify.annotations.NullMarked;
