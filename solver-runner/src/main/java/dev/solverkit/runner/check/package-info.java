/** The commands that check a solution. */
@NullMarked
package dev.solverkit.runner.check;

import org.jspecify.annotations.NullMarked;
