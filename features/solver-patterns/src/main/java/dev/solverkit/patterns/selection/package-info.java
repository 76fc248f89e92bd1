/** Holds the inputs and answers, and decides which of the rules that fit them to report. */
@NullMarked
package dev.solverkit.patterns.selection;

import org.jspecify.annotations.NullMarked;
