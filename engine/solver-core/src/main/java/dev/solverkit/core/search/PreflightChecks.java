package dev.solverkit.core.search;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.TestInput;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Before a search, tries its way of judging on the smallest tests, which are known to be legal. */
public final class PreflightChecks {
    static final int TESTS = 3;

    private PreflightChecks() {}

    /**
     * Throws a {@link UsageException} if a solution passes a test only with that test's answer file. Such a file may
     * hold more than an output, such as an interactor's secret. A new input has no answer file, so a right solution
     * would be blamed.
     */
    static void requireNoNeedOfAnswers(BuiltSolutions judged, InputGroup group) throws IOException {
        if (!judged.isInteractive() && !judged.hasChecker()) {
            return;
        }
        try (AnswerOracle oracle = new AnswerOracle(judged.onlyFirst(), Optional.empty(), RunPurpose.suite(1));
                Grader grader = judged.first().newGrader(RunPurpose.suite(1))) {
            for (TestInput known : smallest(group)) {
                if (grader.grade(known.test()).verdict() == Verdict.AC && failsWithoutAnswer(oracle, known.text())) {
                    throw new UsageException("the test " + known.test().name()
                            + " passes only with its own answer file, so a new input cannot be judged"
                            + judged.reference()
                                    .map(reference -> " by the output of " + reference.name())
                                    .orElse(""));
                }
            }
        }
    }

    /**
     * Throws a {@link NoVerdictException} if the reference crashes on all of the smallest tests. Dropping the inputs
     * that it fails on would hide that it is broken.
     */
    static void requireAWorkingReference(BuiltSolutions judged, InputGroup group) throws IOException {
        if (judged.reference().isEmpty() || group.inputs().isEmpty()) {
            return;
        }
        BuiltHelper reference = judged.reference().get();
        Path spare = judged.first().problem().scratch().newFolder().resolve("input");
        List<NoVerdictException> faults = new ArrayList<>();
        try (Runner runner = reference.open()) {
            for (TestInput known : smallest(group)) {
                Execution run = runner.run(Spool.of(InputText.encode(known.text()), spare));
                Decision decision = Decision.NoAnswer.from(
                        reference.name(),
                        run.message() + " on the test " + known.test().name(),
                        known.text(),
                        run);
                if (!run.failed() || decision.isTooHard()) {
                    return;
                }
                faults.add(decision.unanswered().orElseThrow());
            }
        }
        throw faults.get(0);
    }

    private static List<TestInput> smallest(InputGroup group) {
        return group.inputs().subList(0, Math.min(TESTS, group.inputs().size()));
    }

    private static boolean failsWithoutAnswer(AnswerOracle oracle, String input) throws IOException {
        try {
            return oracle.decide(input).failure().isPresent();
        } catch (NoVerdictException e) {
            return true;
        }
    }
}
