/** Searches for wrong solutions that the tests of a problem let through. */
@NullMarked
package dev.solverkit.harden;

import org.jspecify.annotations.NullMarked;
