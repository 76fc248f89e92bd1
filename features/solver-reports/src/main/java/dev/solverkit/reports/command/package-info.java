/** The option {@code --junit-xml}. Only the runner loads this package. */
@NullMarked
package dev.solverkit.reports.command;

import org.jspecify.annotations.NullMarked;
