/** The worker JVM, in which a plugin's solver is called, and the messages that it exchanges with its host. */
@NullMarked
package dev.solverkit.exec.worker;

import org.jspecify.annotations.NullMarked;
