/** The {@code solver} command: its entry point, and the Guice modules that put its packages together. */
@NullMarked
package dev.solverkit.runner;

import org.jspecify.annotations.NullMarked;
