/** The commands that show and set up what is installed. */
@NullMarked
package dev.solverkit.runner.setup;

import org.jspecify.annotations.NullMarked;
