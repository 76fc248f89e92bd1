/** Makes the inputs of a search: with a generator, with a validator that runs backwards, or from the shape of the tests. */
@NullMarked
package dev.solverkit.core.generation;

import org.jspecify.annotations.NullMarked;
