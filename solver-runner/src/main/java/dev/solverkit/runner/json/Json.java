package dev.solverkit.runner.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.api.Explanation;
import dev.solverkit.api.Outcome;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.choice.InputText;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.shrink.Search;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.packages.AuditReport;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.runner.console.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints the one object of {@code --json}. Each record here is an object, and its components are the fields. */
public final class Json {
    record Listed(String id, String title, String input, String source, String jar) {}

    record Explained(
            String answer,
            @Nullable Outcome outcome,
            List<String> winningMoves,
            List<String> reasoning,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String problemAnswer) {}

    record Tested(boolean passed, List<Run> runs, Iterable<Case> cases) {}

    record Run(
            String subject,
            long timeLimitMillis,
            @Nullable Long memoryLimitBytes,
            String comparison,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double score) {}

    record Audited(boolean passed, List<Problem> problems) {}

    record Problem(
            String name,
            boolean passed,
            @Nullable Long timeLimitMillis,
            List<String> invalidInputs,
            List<Submission> submissions,
            List<Finding> findings) {}

    record Submission(
            String name,
            @Nullable Verdict verdict,
            @Nullable Double score,
            @Nullable Boolean asExpected,
            long millis,
            long memoryBytes) {}

    record Finding(AuditReport.Kind kind, String subject, String message, List<String> detail) {}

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
            boolean exhausted,
            @Nullable String notSteered,
            @Nullable Found counterexample) {}

    record Shrunk(long millis, boolean exhausted, @Nullable Found counterexample) {}

    record Found(
            String input,
            String expected,
            String actual,
            Verdict verdict,
            String message,
            List<Excerpt> excerpts,
            boolean shrinkingFinished,
            @Nullable String refutation,
            String replay) {}

    private Json() {}

    public static void printSolvers(List<PluginSolver> solvers, Terminal terminal) {
        List<Listed> listed = solvers.stream()
                .map(solver -> new Listed(
                        solver.id(),
                        solver.info().title(),
                        solver.info().input(),
                        solver.info().source(),
                        solver.jar().toString()))
                .toList();
        print(Map.of("solvers", listed), terminal);
    }

    public static void printAudits(List<AuditReport> reports, Terminal terminal) {
        List<Problem> problems = reports.stream()
                .map(report -> new Problem(
                        report.name(),
                        report.passed(),
                        report.timeLimit().map(AuditReport.TimeLimit::millis).orElse(null),
                        report.invalidInputs(),
                        report.submissions().stream().map(Json::submissionOf).toList(),
                        report.findings().stream()
                                .map(found ->
                                        new Finding(found.kind(), found.subject(), found.message(), found.detail()))
                                .toList()))
                .toList();
        print(new Audited(reports.stream().allMatch(AuditReport::passed), problems), terminal);
    }

    private static Submission submissionOf(AuditReport.Row row) {
        return new Submission(
                row.name(),
                row.verdict().orElse(null),
                row.score().map(Scoring.Score::points).orElse(null),
                row.asExpected().orElse(null),
                row.usage().time().toMillis(),
                row.usage().peakBytes());
    }

    public static void printGuess(Optional<Conjecture> found, Terminal terminal) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("rule", found.map(Conjecture::rule).orElse(null));
        fields.put("checked", found.map(Conjecture::checked).orElse(0));
        fields.put("heldBack", found.map(Conjecture::heldBack).orElse(0));
        fields.put("exceptions", found.map(Conjecture::exceptions).orElse(List.of()));
        print(fields, terminal);
    }

    /** Takes a variant's own answer, if that is not the explained one. */
    public static void printExplanation(Explanation explanation, Optional<String> dissent, Terminal terminal) {
        print(
                new Explained(
                        dissent.orElse(explanation.answer()),
                        explanation.outcome(),
                        explanation.winningMoves(),
                        explanation.reasoning(),
                        dissent.isPresent() ? explanation.answer() : null),
                terminal);
    }

    public static void printTests(boolean passed, List<TestReport> reports, Terminal terminal) {
        // Each case is made as it is written, which counts with 100,000 of them.
        Iterable<Case> cases = () -> reports.stream()
                .flatMap(report -> report.cases().stream().map(result -> caseOf(report, result)))
                .iterator();
        print(new Tested(passed, reports.stream().map(Json::runOf).toList(), cases), terminal);
    }

    public static void printStress(StressReport report, String replay, Terminal terminal) {
        boolean exhausted = report.supply() == StressReport.Supply.EXHAUSTED;
        print(
                new Stressed(
                        report.seed(),
                        report.count(),
                        report.count(),
                        report.millis(),
                        exhausted,
                        report.steering().obstacle().orElse(null),
                        foundOf(report.counterexample(), replay)),
                terminal);
    }

    public static void printShrink(ShrinkReport report, String replay, Terminal terminal) {
        print(new Shrunk(report.millis(), false, foundOf(report.counterexample(), replay)), terminal);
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
                found.shrinking() == Search.End.FINISHED,
                found.refutation().isEmpty() ? null : found.refutation(),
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

    private static void print(Object object, Terminal terminal) {
        terminal.clearStatus();
        try {
            new ObjectMapper()
                    .writer()
                    .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                    .writeValue(terminal.out(), object);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal.out().println();
    }
}
