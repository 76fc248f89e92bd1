/** Reads and compiles Java sources, and starts their classes. */
@NullMarked
package dev.solverkit.exec.lang.java;

import org.jspecify.annotations.NullMarked;
