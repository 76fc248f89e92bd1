/** Fills a table with the answers to a range of inputs, and shows it as a grid, as CSV or as a heat map. */
@NullMarked
package dev.solverkit.cli.table;

import org.jspecify.annotations.NullMarked;
