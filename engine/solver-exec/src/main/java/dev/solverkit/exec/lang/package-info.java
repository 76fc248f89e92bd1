/** What SolverKit adds to a language beyond its data. */
@NullMarked
package dev.solverkit.exec.lang;

import org.jspecify.annotations.NullMarked;
