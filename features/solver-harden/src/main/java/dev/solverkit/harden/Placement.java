package dev.solverkit.harden;

import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestCase;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The groups of a package that a new test may join: those whose validator flags its input has passed.
 *
 * @param fitting by their folders, such as {@code secret/easy}
 * @param others the package's further groups
 */
public record Placement(List<String> fitting, List<String> others) {
    static Placement of(List<TestCase> alike, Problem problem) {
        List<String> fitting = groupsOf(alike);
        return new Placement(
                fitting,
                groupsOf(problem.tests().cases()).stream()
                        .filter(group -> !fitting.contains(group))
                        .toList());
    }

    /** Returns the folder at or below one that its user has named, or none if that holds only groups which do not fit. A test beside the groups would change the score. */
    Optional<Path> in(Path folder, Formats formats) {
        Optional<Path> data = formats.dataFolderOf(folder);
        if (data.isEmpty()) {
            return Optional.of(folder);
        }
        String named =
                FileTree.nameOf(data.get().relativize(folder.toAbsolutePath().normalize()));
        String start = named.isEmpty() ? "" : named + "/";
        Predicate<String> isInside = group -> (group + "/").startsWith(start);
        if (fitting.contains(named)
                || Stream.concat(fitting.stream(), others.stream()).noneMatch(isInside)) {
            return Optional.of(folder);
        }
        return fitting.stream()
                .filter(isInside)
                .reduce((first, last) -> last)
                .map(group -> folder.resolve(group.substring(start.length())));
    }

    private static List<String> groupsOf(List<TestCase> cases) {
        return cases.stream()
                .map(test -> test.name().replaceFirst("/?[^/]*$", ""))
                .distinct()
                .toList();
    }
}
