/** Helps a contestant: it receives problems from a browser, and explains why a case failed. */
@NullMarked
package dev.solverkit.contest;

import org.jspecify.annotations.NullMarked;
