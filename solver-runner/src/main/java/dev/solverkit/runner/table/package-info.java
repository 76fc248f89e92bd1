/** The command {@code table}, which shows a table of answers as a grid, as CSV or as a heat map. */
@NullMarked
package dev.solverkit.runner.table;

import org.jspecify.annotations.NullMarked;
