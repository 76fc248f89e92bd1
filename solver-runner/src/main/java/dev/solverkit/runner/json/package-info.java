/** The objects that {@code --json} prints. A plain run loads none of this. */
@NullMarked
package dev.solverkit.runner.json;

import org.jspecify.annotations.NullMarked;
