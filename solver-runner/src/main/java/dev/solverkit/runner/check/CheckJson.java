package dev.solverkit.runner.check;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.solverkit.cli.Json;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestReports;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.Slowest;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shrink.Reduction;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the commands that check print with {@code --json}. */
final class CheckJson {
    record Tested(boolean passed, List<Run> runs, Iterable<Case> cases) {}

    record Run(
            String subject,
            long timeLimitMillis,
            @Nullable Long memoryLimitBytes,
            String comparison,
            List<String> notRun,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double score) {}

    record Case(
            String subject,
            String name,
            Verdict verdict,
            long millis,
            long wallMillis,
            @Nullable Long memoryBytes,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double score,

            String message,
            List<Excerpt> excerpts) {}

    record Stressed(
            long seed,
            long count,
            long distinct,
            long millis,
            @Nullable String notSteered,
            String inputsFrom,
            @Nullable Long slowestMillis,
            List<String> notes,
            @Nullable Found counterexample) {}

    record Shrunk(long millis, @Nullable Found counterexample) {}

    record Found(
            String input,
            String expected,
            String actual,
            Verdict verdict,
            String message,
            List<Excerpt> excerpts,
            boolean shrinkingFinished,
            @Nullable String refutation,
            String subject,
            boolean validated,
            @Nullable String guessedShape,
            boolean legal,
            List<String> doubts,
            @Nullable Found smaller,
            String replay) {}

    private CheckJson() {}

    static void printTests(TestReports results, Terminal terminal) {
        List<TestReport> reports = results.reports();
        // Each case's object is made only as it is written, which saves memory with 100,000 cases.
        Iterable<Case> cases = () -> reports.stream()
                .flatMap(report -> report.cases().stream().map(result -> caseOf(report, result)))
                .iterator();
        Json.print(
                new Tested(
                        results.passed(), reports.stream().map(CheckJson::runOf).toList(), cases),
                terminal);
    }

    static void printStress(StressReport report, String replay, Terminal terminal) {
        Optional<Long> slowest = Stream.concat(
                        Stream.ofNullable(report.slowest()).map(Slowest::usage),
                        Stream.ofNullable(report.counterexample())
                                .filter(Counterexample::hasInput)
                                .map(found -> found.result().usage()))
                .map(usage -> usage.time().toMillis())
                .max(Comparator.naturalOrder());

        Json.print(
                new Stressed(
                        report.seed(),
                        report.count(),
                        report.count(),
                        report.millis(),
                        report.steering().obstacle().orElse(null),
                        report.inputsFrom().name().toLowerCase(Locale.ROOT),
                        slowest.orElse(null),
                        report.notes(),
                        foundOf(report.counterexample(), replay)),
                terminal);
    }

    static void printShrink(ShrinkReport report, String replay, Terminal terminal) {
        Json.print(new Shrunk(report.millis(), foundOf(report.counterexample(), replay)), terminal);
    }

    private static @Nullable Found foundOf(@Nullable Counterexample found, String replay) {
        if (found == null) {
            return null;
        }
        CaseResult result = found.result();
        return new Found(
                InputText.readable(found.input()),
                InputText.readable(found.expected()),
                found.actual(),
                result.verdict(),
                result.message(),
                result.excerpts(),
                found.shrinking() == Reduction.End.FINISHED,
                found.conclusion().refutation().orElse(null),
                found.subject(),
                found.validated(),
                found.conclusion().legality().guessedShape().orElse(null),
                found.legal(),
                found.doubts(),
                foundOf(found.smaller().orElse(null), replay),
                replay);
    }

    private static Run runOf(TestReport report) {
        Conditions conditions = report.conditions();
        Limits limits = conditions.limits();
        return new Run(
                report.subject().name(),
                limits.timeMillis(),
                conditions.memoryIsMeasured() ? limits.memoryBytes() : null,
                conditions.comparison(),
                report.notRun(),
                report.scores().stream().map(Scoring.Score::points).findFirst().orElse(null));
    }

    private static Case caseOf(TestReport report, CaseResult result) {
        long peak = result.usage().peakBytes();
        return new Case(
                report.subject().name(),
                result.name(),
                result.verdict(),
                result.millis(),
                result.usage().wall().toMillis(),
                peak > 0 ? peak : null,
                result.score().isPresent() ? result.score().getAsDouble() : null,
                result.message(),
                result.excerpts());
    }
}
