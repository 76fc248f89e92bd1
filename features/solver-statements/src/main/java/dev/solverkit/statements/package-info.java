/** Reads a statement's samples and rules, and finds the solutions in an editorial. */
@NullMarked
package dev.solverkit.statements;

import org.jspecify.annotations.NullMarked;
