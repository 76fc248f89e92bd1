package dev.solverkit.exec.program;

import dev.solverkit.exec.data.Fingerprint;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A fingerprint of everything that decides what a built program does: its files, its build, its interpreter, its
 * arguments and the machine.
 *
 * <p>This is the one rule of caching: any result of running a program is stored under a {@link #key} of its identity. A
 * program that may read its {@linkplain Variation#SURROUNDINGS surroundings} has no identity, so none of its results is
 * cached.
 *
 * @param isRepeatable false if the program may use random numbers or the clock. The files of such a generator are still
 *     cached, but the verdicts of such a solution are not
 */
public record Identity(String fingerprint, boolean isRepeatable) {
    /**
     * Returns the identity of a program, unless it may read its surroundings.
     *
     * @param variations what the scan found in the program
     * @param parts values whose {@code toString} describes everything else about the program
     */
    public static Optional<Identity> of(Set<Variation> variations, Object... parts) {
        return variations.contains(Variation.SURROUNDINGS)
                ? Optional.empty()
                : Optional.of(new Identity(Fingerprint.ofValues(parts), variations.isEmpty()));
    }

    /** Tells whether the arguments can be part of a key. An absolute path cannot, since its file may change. */
    public static boolean covers(List<String> arguments) {
        return arguments.stream().noneMatch(Variation::namesAbsolutePath);
    }

    /** Returns the identity of the program when it is run with these arguments. */
    public Optional<Identity> with(List<String> arguments) {
        return covers(arguments) ? Optional.of(new Identity(key(arguments.toArray()), isRepeatable)) : Optional.empty();
    }

    /** Returns the cache key for a result under the given conditions, which are compared by their {@code toString}. */
    public String key(Object... conditions) {
        return Fingerprint.ofValues(fingerprint, Fingerprint.ofValues(conditions));
    }
}
