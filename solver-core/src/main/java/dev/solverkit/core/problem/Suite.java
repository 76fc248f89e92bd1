package dev.solverkit.core.problem;

import dev.solverkit.core.UsageException;
import java.io.Closeable;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * Cases in the order in which they run. A case's name is its path through the groups, such as {@code secret/easy/3}.
 *
 * @param onDisk the real paths of their files
 */
public record Suite(List<TestCase> cases, Supplier<Set<Path>> onDisk, Closeable files) {
    public static final Suite EMPTY = new Suite(List.of(), Set::of, () -> {});

    /** Returns its cases after those of another suite, whose files it does not own. */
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
            PathMatcher matcher;
            try {
                String name = glob.replaceFirst("(\\.in|/)$", "");
                matcher = FileSystems.getDefault().getPathMatcher("glob:" + name);
            } catch (PatternSyntaxException e) {
                throw new UsageException("--case must be a name or a pattern such as 'secret/1*', but is " + glob);
            }
            List<String> names = cases.stream()
                    .map(TestCase::name)
                    .filter(name -> name.equals(glob) || matches(matcher, name))
                    .toList();
            if (names.isEmpty()) {
                throw new UsageException("--case " + glob + " matches no case. The first is named "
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

    private static boolean matches(PathMatcher matcher, String name) {
        Path path = Path.of(name.replaceAll("[\\p{Cntrl}<>:\"|?*]", "_"));
        for (int from = 0; from < path.getNameCount(); from++) {
            for (int to = from + 1; to <= path.getNameCount(); to++) {
                if (matcher.matches(path.subpath(from, to))) {
                    return true;
                }
            }
        }
        return false;
    }
}
