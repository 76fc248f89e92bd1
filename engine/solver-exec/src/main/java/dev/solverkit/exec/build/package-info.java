/** Builds programs, and keeps the builds. */
@NullMarked
package dev.solverkit.exec.build;

import org.jspecify.annotations.NullMarked;
