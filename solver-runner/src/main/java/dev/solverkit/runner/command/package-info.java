/** The commands. Each builds a request, calls the core and shows the report. */
@NullMarked
package dev.solverkit.runner.command;

import org.jspecify.annotations.NullMarked;
