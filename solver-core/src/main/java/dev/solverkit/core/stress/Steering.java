package dev.solverkit.core.stress;

import dev.solverkit.core.Supported;
import java.util.Optional;

/**
 * How far a generator's inputs were in our hands. Each reason is a clause such as "it is a folder".
 *
 * @param obstacle why none of its randomness was supplied, if none was
 * @param doubt why something other than its draws may decide an input. With one, no search claims to have tried them all
 */
@Supported
public record Steering(Optional<String> obstacle, Optional<String> doubt) {
    static final Steering FULL = new Steering(Optional.empty(), Optional.empty());

    /** Returns it for a generator that turned out to draw nothing. */
    Steering withoutDraws() {
        return new Steering(
                obstacle.or(() -> Optional.of("it took none of the random numbers that SolverKit supplies")), doubt);
    }
}
