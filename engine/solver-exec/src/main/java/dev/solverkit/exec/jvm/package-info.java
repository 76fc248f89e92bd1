/** How every JVM that runs a solution is started and watched. */
@NullMarked
package dev.solverkit.exec.jvm;

import org.jspecify.annotations.NullMarked;
