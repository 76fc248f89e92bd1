/** What the tests of commands share. */
@NullMarked
package dev.solverkit.testing;

import org.jspecify.annotations.NullMarked;
