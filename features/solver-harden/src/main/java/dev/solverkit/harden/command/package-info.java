/** The command {@code harden}. */
@NullMarked
package dev.solverkit.harden.command;

import org.jspecify.annotations.NullMarked;
