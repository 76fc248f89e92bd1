package dev.solverkit.core.stress;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import java.util.Optional;

/**
 * Whether SolverKit supplied a generator's random numbers, which lets it try small inputs first and shrink them.
 *
 * @param obstacle why SolverKit supplied none, as a clause such as "it is a folder"
 */
@Supported
public record Steering(Optional<String> obstacle) {
    @Internal
    public static final Steering FULL = new Steering(Optional.empty());

    /** Returns the steering of a generator that turned out to draw nothing. */
    @Internal
    public Steering withoutDraws() {
        return new Steering(
                obstacle.or(() -> Optional.of("it took none of the random numbers that SolverKit supplies")));
    }
}
