/** Writes results into files that other programs read. */
@NullMarked
package dev.solverkit.reports;

import org.jspecify.annotations.NullMarked;
