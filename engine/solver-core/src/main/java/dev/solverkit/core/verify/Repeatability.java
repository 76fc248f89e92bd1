package dev.solverkit.core.verify;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.check.Ruling;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Checks that a solver keeps nothing between calls, which a fresh class loader for each case would hide. */
final class Repeatability {
    private Repeatability() {}

    /** Runs the cases twice in one class loader, and describes the first answer that differs from a fresh loader's. */
    static Optional<String> fault(Subject subject, Suite suite, Toolchain toolchain) throws IOException {
        RunOptions options = RunOptions.of(subject.problem().rules().limitsInForce());
        try (Scratch scratch = new Scratch();
                Runner fresh = open(subject, options, toolchain, scratch);
                Runner reused = open(subject, options, toolchain, scratch)) {
            Path spare = scratch.newFolder().resolve("input");
            for (int round = 0; round < 2; round++) {
                for (TestCase test : suite.cases()) {
                    Content input = test.input().load(spare);
                    Optional<String> difference = difference(fresh.run(input), reused.attempt(input, any -> true));
                    if (difference.isPresent()) {
                        return Optional.of(
                                "it answers " + test.name() + " differently the second time in one class loader ("
                                        + difference.get() + "). Keep nothing in static fields between calls");
                    }
                }
            }
            return Optional.empty();
        }
    }

    private static Runner open(Subject subject, RunOptions options, Toolchain toolchain, Scratch scratch)
            throws IOException {
        return new Builder(toolchain, scratch)
                .build(subject.program())
                .orNoVerdict("the solver")
                .open(options, scratch);
    }

    private static Optional<String> difference(Execution first, Execution again) throws IOException {
        if (first.failed() || again.failed()) {
            return Optional.of((again.failed() ? again : first).message());
        }
        return Optional.of(Comparison.DEFAULT.compare(again.output(), first.output()))
                .filter(ruling -> ruling.verdict() != Verdict.AC)
                .map(Ruling::message);
    }
}
