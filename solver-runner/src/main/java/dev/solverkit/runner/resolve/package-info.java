/** Where the command line looks for plugins. */
@NullMarked
package dev.solverkit.runner.resolve;

import org.jspecify.annotations.NullMarked;
