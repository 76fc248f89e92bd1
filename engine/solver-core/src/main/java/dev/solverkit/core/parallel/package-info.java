/** Runs work on all cores, and takes the results in order. */
@NullMarked
package dev.solverkit.core.parallel;

import org.jspecify.annotations.NullMarked;
