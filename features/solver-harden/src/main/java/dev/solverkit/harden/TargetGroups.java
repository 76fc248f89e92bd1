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
 * The groups of a package that a new test may join.
 *
 * @param fitting the groups whose validator flags the input has passed, by their folders, such as {@code secret/easy}
 * @param others the package's other groups
 */
public record TargetGroups(List<String> fitting, List<String> others) {
    static TargetGroups of(List<TestCase> alike, Problem problem) {
        List<String> fitting = groupsOf(alike);
        return new TargetGroups(
                fitting,
                groupsOf(problem.tests().cases()).stream()
                        .filter(group -> !fitting.contains(group))
                        .toList());
    }

    /**
     * Returns the folder to save in, which is the one that the user named or a group below it. Returns none if that
     * folder has only groups that do not fit. A test is never put beside the groups, where it would change the score.
     */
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
