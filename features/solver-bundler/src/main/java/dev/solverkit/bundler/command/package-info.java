/** The command {@code bundle}. Only the runner loads this package. */
@NullMarked
package dev.solverkit.bundler.command;

import org.jspecify.annotations.NullMarked;
