/** How every JVM that solves is started and watched. */
@NullMarked
package dev.solverkit.exec.jvm;

import org.jspecify.annotations.NullMarked;
