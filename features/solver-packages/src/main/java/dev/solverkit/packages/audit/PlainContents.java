package dev.solverkit.packages.audit;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import dev.solverkit.packages.model.Unread;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What there is to check in a package whose format gives only a problem: its checker, its validator and its reference. */
final class PlainContents {

    private PlainContents() {}

    static Contents of(String format, Problem problem, PackageFiles files) {
        List<PackageProgram> judges = problem.rules().checking() instanceof Checking.Own own
                        && own.checking() instanceof Checking.ByProgram checker
                ? List.of(PackageProgram.of(checker.program()))
                : List.of();
        Optional<PackageProgram> validator = problem.helpers().validator().map(PackageProgram::of);
        Optional<PackageProgram> reference = problem.helpers().reference().map(PackageProgram::of);
        Set<String> run = Stream.of(judges.stream(), validator.stream(), reference.stream())
                .flatMap(parts -> parts.map(PackageProgram::name))
                .collect(toSet());
        List<String> idle = files.below("").stream()
                .filter(file -> files.languageOf(file).isPresent() && !run.contains(file))
                .toList();
        return new Contents(
                format,
                problem,
                judges,
                List.of(),
                validator.map(part -> new Contents.Validator(part, name -> List.of(), Helpers.LEGAL_INPUT)).stream()
                        .toList(),
                List.of(),
                Contents.Answers.NONE,
                List.of(),
                reference
                        .map(part -> new Contents.Submission(
                                part, List.of(Expectation.of(Set.of(Verdict.AC), Set.of())), true))
                        .stream()
                        .toList(),
                Contents.Timing.USUAL,
                Unread.some("files", "not run", idle).stream().toList());
    }
}
