/** A game between a person and perfect play. */
@NullMarked
package dev.solverkit.runner.play;

import org.jspecify.annotations.NullMarked;
