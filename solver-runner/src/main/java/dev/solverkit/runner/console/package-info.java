/** The standard streams, and what a person sees on them. */
@NullMarked
package dev.solverkit.runner.console;

import org.jspecify.annotations.NullMarked;
