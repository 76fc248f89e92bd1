/** Puts events and reports into words and files, the same way for the command line and for Maven. */
@NullMarked
package dev.solverkit.core.report;

import org.jspecify.annotations.NullMarked;
