/** The features of arrays and strings that a rule may use, such as their sum, xor or number of runs. */
@NullMarked
package dev.solverkit.patterns.arrays;

import org.jspecify.annotations.NullMarked;
