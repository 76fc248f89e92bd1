/** What a command is written against. A jar extends the command line with a {@link dev.solverkit.cli.Feature}. */
@NullMarked
package dev.solverkit.cli;

import org.jspecify.annotations.NullMarked;
