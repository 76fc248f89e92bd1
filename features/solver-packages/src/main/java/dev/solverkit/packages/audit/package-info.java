/** Checks whether a package is sound. Start at {@link dev.solverkit.packages.audit.Audit}. */
@NullMarked
package dev.solverkit.packages.audit;

import org.jspecify.annotations.NullMarked;
