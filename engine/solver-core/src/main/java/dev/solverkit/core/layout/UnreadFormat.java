package dev.solverkit.core.layout;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A format of problem packages that SolverKit recognises but does not read.
 *
 * @param files the files that such a package has at its top
 * @param tests the folder that holds its tests as loose files, if it has one such folder
 */
public record UnreadFormat(String name, List<String> files, Optional<String> tests) {
    private static final List<UnreadFormat> KNOWN = List.of(
            new UnreadFormat("TPS", List.of("problem.json", "subtasks.json"), Optional.of("tests")),
            new UnreadFormat("TPS", List.of("problem.json", "solutions.json"), Optional.of("tests")),
            new UnreadFormat("DMOJ", List.of("init.yml"), Optional.empty()),
            new UnreadFormat("Library Checker", List.of("info.toml", "checker.cpp"), Optional.empty()));

    /** Returns the format of a folder, or of a zip that may have one folder at its top. */
    public static Optional<UnreadFormat> of(FileTree tree) {
        String first = tree.names().isEmpty() ? "" : tree.names().first();
        String folder = first.substring(0, first.indexOf('/') + 1);
        String top = tree.isZip() && tree.names().stream().allMatch(name -> name.startsWith(folder)) ? folder : "";
        return of(file -> tree.has(top + file));
    }

    public static Optional<UnreadFormat> of(Predicate<String> hasFile) {
        return KNOWN.stream()
                .filter(format -> format.files.stream().allMatch(hasFile))
                .findFirst();
    }

    public String describe() {
        return "a " + name + " problem, whose limits and checker SolverKit does not read";
    }

    /** Returns the rules for judging on the loose files of such a package. They only name the format in the header. */
    Rules looseRules(Path path) {
        if (tests.isPresent()) {
            throw new UsageException(
                    path + " is " + describe() + ". To use only its tests, name its folder " + tests.get());
        }
        return Rules.UNSTATED.from(List.of("the tests are those of " + describe()));
    }
}
