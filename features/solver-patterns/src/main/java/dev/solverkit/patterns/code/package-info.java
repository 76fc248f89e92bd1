/** Writes rules as Java. */
@NullMarked
package dev.solverkit.patterns.code;

import org.jspecify.annotations.NullMarked;
