/** Tells which solver or program a user means by an id, a path or a command. */
@NullMarked
package dev.solverkit.core.resolve;

import org.jspecify.annotations.NullMarked;
