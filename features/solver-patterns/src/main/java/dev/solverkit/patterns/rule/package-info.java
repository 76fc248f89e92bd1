/** The expressions that rules are made of: their evaluation, their cost and their notation. */
@NullMarked
package dev.solverkit.patterns.rule;

import org.jspecify.annotations.NullMarked;
