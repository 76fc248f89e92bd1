/**
 * What a solver compiles against. Start at {@link dev.solverkit.api.Solver}; the other interfaces are optional.
 *
 * <p>Every public type here is supported API. A jar built against a released version keeps loading: this package grows only by default methods and new types.
 */
@NullMarked
package dev.solverkit.api;

import org.jspecify.annotations.NullMarked;
