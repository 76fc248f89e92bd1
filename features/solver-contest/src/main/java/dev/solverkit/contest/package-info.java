/** Serves a contestant: it receives problems from a browser, and says why a case has failed. */
@NullMarked
package dev.solverkit.contest;

import org.jspecify.annotations.NullMarked;
