package dev.solverkit.packages.audit;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import dev.solverkit.packages.model.UnusedParts;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What can be audited in a package whose format gives only a problem: its checker, its validator and its reference. */
final class BasicContents {

    private BasicContents() {}

    static PackageContents of(String format, Problem problem, PackageFiles files) {
        List<PackageProgram> judges = problem.rules().checking() instanceof Checking.Own own
                        && own.checking() instanceof Checking.ByProgram checker
                ? List.of(PackageProgram.of(checker.program()))
                : List.of();
        Optional<PackageProgram> validator = problem.helpers().validator().map(PackageProgram::of);
        Optional<PackageProgram> reference = problem.helpers().reference().map(PackageProgram::of);
        Set<String> run = Stream.of(judges.stream(), validator.stream(), reference.stream())
                .flatMap(programs -> programs.map(PackageProgram::name))
                .collect(toSet());
        List<String> unused = files.below("").stream()
                .filter(file -> files.languageOf(file).isPresent() && !run.contains(file))
                .toList();
        return new PackageContents(
                format,
                problem,
                new PackageContents.Judging(judges, List.of()),
                new PackageContents.Inputs(
                        List.of(),
                        validator
                                .map(program ->
                                        new PackageContents.Validator(program, name -> List.of(), Helpers.LEGAL_INPUT))
                                .stream()
                                .toList(),
                        List.of(),
                        List.of()),
                PackageContents.Answers.NONE,
                new PackageContents.Solutions(
                        reference
                                .map(program -> new PackageContents.Submission(
                                        program, List.of(Expectation.of(Set.of(Verdict.AC), Set.of())), true))
                                .stream()
                                .toList(),
                        PackageContents.Timing.USUAL),
                UnusedParts.some("files", "not run", unused).stream().toList());
    }
}
