/** Calls solvers in this JVM, and runs other programs, for answers that nothing judges. */
@NullMarked
package dev.solverkit.cli.host;

import org.jspecify.annotations.NullMarked;
