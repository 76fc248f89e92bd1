package dev.solverkit.exec.program;

import dev.solverkit.exec.data.Fingerprint;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Stands for all that decides what a built program does: its files, its build, its interpreter, its arguments and the machine.
 *
 * <p>This is the one rule of caching. Whatever comes of running a program is kept under a {@link #key} of its identity. A program that
 * may read its {@linkplain Variation#SURROUNDINGS surroundings} has no identity, so nothing that comes of it is kept.
 *
 * @param isRepeatable false if it may use chance. A generator's files are kept all the same, but such a program's verdicts are not
 */
public record Identity(String fingerprint, boolean isRepeatable) {
    /** Takes what the scan has found in the program, and values whose texts describe all else about it. */
    public static Optional<Identity> of(Set<Variation> variations, Object... parts) {
        return variations.contains(Variation.SURROUNDINGS)
                ? Optional.empty()
                : Optional.of(new Identity(Fingerprint.ofValues(parts), variations.isEmpty()));
    }

    /** Tells whether some arguments can be part of a key. An absolute path cannot, since its file may change. */
    public static boolean covers(List<String> arguments) {
        return arguments.stream().noneMatch(Variation::namesAbsolutePath);
    }

    /** Returns the identity of the program with some arguments. */
    public Optional<Identity> with(List<String> arguments) {
        return covers(arguments) ? Optional.of(new Identity(key(arguments.toArray()), isRepeatable)) : Optional.empty();
    }

    /** Returns the name under which to keep what the program does under some conditions, which count by their texts. */
    public String key(Object... conditions) {
        return Fingerprint.ofValues(fingerprint, Fingerprint.ofValues(conditions));
    }
}
