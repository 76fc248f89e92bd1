/**
 * The types that every layer shares, such as {@link dev.solverkit.core.Verdict}. The package is named {@code core}
 * because the supported API has always used that name.
 */
@NullMarked
package dev.solverkit.core;

import org.jspecify.annotations.NullMarked;
