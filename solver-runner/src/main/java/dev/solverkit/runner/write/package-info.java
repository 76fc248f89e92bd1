/** The command that starts a solver, from the templates in the resources. */
@NullMarked
package dev.solverkit.runner.write;

import org.jspecify.annotations.NullMarked;
