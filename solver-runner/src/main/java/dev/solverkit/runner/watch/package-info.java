/** Runs a command again when its files change. */
@NullMarked
package dev.solverkit.runner.watch;

import org.jspecify.annotations.NullMarked;
