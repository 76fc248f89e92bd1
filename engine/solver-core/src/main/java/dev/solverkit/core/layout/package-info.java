/** Reads a {@link dev.solverkit.core.problem.Problem} from whatever people have: loose files, zips, packages and plugins. */
@NullMarked
package dev.solverkit.core.layout;

import org.jspecify.annotations.NullMarked;
