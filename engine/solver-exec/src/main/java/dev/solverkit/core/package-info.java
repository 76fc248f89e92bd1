/** The words that every layer shares. The package keeps the name under which programs know {@link dev.solverkit.core.Verdict}. */
@NullMarked
package dev.solverkit.core;

import org.jspecify.annotations.NullMarked;
