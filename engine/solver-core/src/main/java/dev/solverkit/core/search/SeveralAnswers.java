package dev.solverkit.core.search;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.TestInput;
import dev.solverkit.exec.program.RunPurpose;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Looks for signs that two different outputs may both be valid, so that comparing them needs a checker. */
final class SeveralAnswers {

    private static final double NEARLY_EQUAL = 1e-4;

    private SeveralAnswers() {}

    /**
     * Returns a report with a note if its two outputs look like two valid answers. That is only a hint.
     *
     * @throws NoVerdictException if the reference itself contradicts the answer of a test, so that its output proves nothing
     */
    static StressReport checked(StressReport report, BuiltSolutions judged, InputGroup group, Advisor advisor)
            throws IOException {
        Counterexample found = report.counterexample();
        if (found == null || found.failure().verdict() != Verdict.WA || judged.hasChecker() || judged.isInteractive()) {
            return report;
        }
        Optional<CaseResult> contradicted = found.legal() ? contradiction(judged, group) : Optional.empty();
        if (contradicted.isPresent()) {
            throw new NoVerdictException(
                    advisor.add(
                            "the programs differ, but "
                                    + judged.reference().orElseThrow().name()
                                    + " also differs from the answer of the test "
                                    + contradicted.get().name()
                                    + ". Either the reference is wrong, or several answers are valid and a checker is needed",
                            Remedy.NAME_CHECKER),
                    String.join("\n", found.inFull().excerptLines()));
        }
        return hint(tokens(found.expected()), tokens(found.actual()))
                .map(sign -> report.withNote(
                        advisor.add(sign + ". If several answers are valid, a checker is needed", Remedy.NAME_CHECKER)))
                .orElse(report);
    }

    /** Returns why two outputs may both be valid. */
    static Optional<String> hint(List<String> expected, List<String> actual) {
        if (expected.stream().sorted().toList().equals(actual.stream().sorted().toList())) {
            return Optional.of("the outputs have the same tokens, arranged differently");
        } else if (expected.size() == actual.size()
                && IntStream.range(0, expected.size())
                        .allMatch(at -> areNearlyEqual(expected.get(at), actual.get(at)))) {
            return Optional.of("the outputs differ only in the last digits of decimals");
        }
        // An answer such as YES, or the size of an optimum, is often followed by any example of it.
        return Optional.of("the outputs agree on their first token, and differ in what follows")
                .filter(any -> Math.min(expected.size(), actual.size()) > 1
                        && expected.get(0).equals(actual.get(0)));
    }

    /** A plugin is left out, since it may be asked for Grundy values in place of answers. */
    private static Optional<CaseResult> contradiction(BuiltSolutions judged, InputGroup group) throws IOException {
        if (judged.reference().filter(reference -> !reference.isMethod()).isEmpty()) {
            return Optional.empty();
        }
        try (Grader grader =
                judged.first().with(judged.reference().get().built()).newGrader(RunPurpose.suite(1))) {
            for (TestInput known : group.inputs().stream()
                    .filter(input -> input.test().withoutBlank().answer().isPresent())
                    .limit(PreflightChecks.TESTS)
                    .toList()) {
                CaseResult result = grader.grade(known.test());
                if (result.verdict() != Verdict.AC) {
                    return Optional.of(result).filter(any -> result.verdict() == Verdict.WA);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean areNearlyEqual(String one, String other) {
        return one.equals(other)
                || (Text.isDecimal(one)
                        && Text.isDecimal(other)
                        && (one + other).contains(".")
                        && Math.abs(Double.parseDouble(one) - Double.parseDouble(other))
                                <= NEARLY_EQUAL * Math.max(1, Math.abs(Double.parseDouble(one))));
    }

    private static List<String> tokens(String output) {
        return List.of(output.strip().split("\\s+"));
    }
}
