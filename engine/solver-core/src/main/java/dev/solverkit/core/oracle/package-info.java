/** Decides whether the solutions agree on an input. */
@NullMarked
package dev.solverkit.core.oracle;

import org.jspecify.annotations.NullMarked;
