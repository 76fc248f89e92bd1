package dev.solverkit.core.search;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.NearbyStatement;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Judges a reference on the existing tests, before any of its answers is saved as a new test. */
public final class ReferenceCheck {
    private ReferenceCheck() {}

    /** Throws a {@link NoVerdictException} if the reference gets WA on a test of the problem, or else of the subject. */
    public static void requireNoWrongAnswer(
            Subject subject, Program reference, Problem given, Rules rules, Formats formats, Toolchain toolchain)
            throws IOException {
        Optional<Path> source =
                subject.program().place().filter(any -> given.tests().cases().isEmpty());
        try (Problem beside =
                        formats.readIfPresent(source.flatMap(own -> NearbyTests.find(own, toolchain)), toolchain);
                Problem examples = subject.plugin().map(PluginProblem::examples).orElse(Problem.UNSTATED)) {
            Problem problem = new NearbyStatement(formats, toolchain)
                    .complete(given.orElse(beside).orElse(examples), subject.program(), false);
            List<TestCase> answered = problem.tests().cases().stream()
                    .filter(test -> test.withoutBlank().answer().isPresent())
                    .toList();
            if (answered.isEmpty()) {
                return;
            }
            // Judging stops at the first failure, since a brute force may need the whole time limit for each large
            // test.
            TestOptions failFast =
                    new TestOptions(rules, Optional.empty(), false, List.of(), OptionalInt.empty(), true, Verdict.AC);
            Problem toPass = Problem.of(new Suite(answered, problem.tests().onDisk(), () -> {}), problem.rules());
            for (CaseResult result : new Judge(event -> {}, toolchain, formats)
                    .test(subject.with(reference), toPass, failFast)
                    .failures()) {
                if (result.verdict() == Verdict.WA) {
                    throw new NoVerdictException("no answer can be saved, since " + reference.in("reference")
                            + " gets WA on " + result.name() + ": " + result.message());
                }
            }
        } catch (UsageException e) {
            // A search needs no tests, so their folder may still be empty.
        }
    }
}
