/** Writes a solver as one file, from a template. */
@NullMarked
package dev.solverkit.cli.scaffold;

import org.jspecify.annotations.NullMarked;
