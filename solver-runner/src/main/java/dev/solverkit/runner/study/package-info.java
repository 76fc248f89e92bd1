/** The commands that study a game. */
@NullMarked
package dev.solverkit.runner.study;

import org.jspecify.annotations.NullMarked;
