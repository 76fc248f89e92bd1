/** The search for formulas of factorials, binomials and powers. */
@NullMarked
package dev.solverkit.patterns.counting;

import org.jspecify.annotations.NullMarked;
