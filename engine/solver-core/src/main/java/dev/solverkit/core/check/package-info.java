/** Decides whether an output is right: by comparing it with the answer, or by asking a checker. */
@NullMarked
package dev.solverkit.core.check;

import org.jspecify.annotations.NullMarked;
