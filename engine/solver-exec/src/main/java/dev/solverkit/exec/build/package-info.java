/** Builds programs, and caches the builds. {@link dev.solverkit.exec.build.Builder} is the way in. */
@NullMarked
package dev.solverkit.exec.build;

import org.jspecify.annotations.NullMarked;
