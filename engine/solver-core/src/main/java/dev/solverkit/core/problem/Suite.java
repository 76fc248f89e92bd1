package dev.solverkit.core.problem;

import dev.solverkit.core.UsageException;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Cases in the order in which they run. A case's name is its path through the groups, such as {@code secret/easy/3}.
 *
 * @param onDisk the real paths of their files
 */
public record Suite(List<TestCase> cases, Supplier<Set<Path>> onDisk, Closeable files) {
    public static final Suite EMPTY = new Suite(List.of(), Set::of, () -> {});

    /**
     * Returns the cases of another suite, followed by this suite's. The result does not own the other suite's files.
     */
    public Suite after(Suite first) {
        return new Suite(Stream.concat(first.cases.stream(), cases.stream()).toList(), onDisk, files);
    }

    /**
     * Keeps the cases that a glob matches: by their name, the last part of it, or a group that they are in.
     *
     * @throws UsageException if a glob matches none
     */
    public Suite only(List<String> globs) {
        Set<String> picked = new HashSet<>();
        for (String glob : globs) {

            List<String> names = cases.stream()
                    .map(TestCase::name)
                    .filter(new NamePattern(glob))
                    .toList();
            if (names.isEmpty()) {
                throw new UsageException("the pattern " + glob + " matches no case. The first is named "
                        + cases.get(0).name());
            }
            picked.addAll(names);
        }
        return globs.isEmpty()
                ? this
                : new Suite(
                        cases.stream()
                                .filter(test -> picked.contains(test.name()))
                                .toList(),
                        onDisk,
                        files);
    }
}
