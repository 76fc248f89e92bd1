/** Asks input validators whether an input is legal, and picks the group of tests that a new input joins. */
@NullMarked
package dev.solverkit.core.validation;

import org.jspecify.annotations.NullMarked;
