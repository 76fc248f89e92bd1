/** The command {@code verify}. Only the runner loads this package. */
@NullMarked
package dev.solverkit.packages.command;

import org.jspecify.annotations.NullMarked;
