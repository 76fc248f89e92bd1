/** Makes a failing input smaller. */
@NullMarked
package dev.solverkit.core.shrink;

import org.jspecify.annotations.NullMarked;
