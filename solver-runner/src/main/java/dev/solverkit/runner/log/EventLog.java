package dev.solverkit.runner.log;

import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseJudged;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.plugin.SolverFound;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.stress.StressProgress;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.stress.StressStarted;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.core.verify.PackageVerified;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** Logs events as fields. Messages are left out, since they quote the user's input. See docs/reference/log.md. */
final class EventLog implements Listener, AutoCloseable {
    private final JsonLog log;
    private final Logger logger = LoggerFactory.getLogger(EventLog.class);

    @Inject
    EventLog(GlobalOptions options, Terminal terminal) {
        log = JsonLog.open(options.logFile(), options.logLevel(), terminal);
    }

    @Override
    public void solverFound(SolverFound found) {
        logger.atDebug()
                .addKeyValue("solver", found.id())
                .addKeyValue("jar", found.jar())
                .log("solver.found");
    }

    @Override
    public void pluginSkipped(Skipped skipped) {
        logger.atWarn()
                .addKeyValue("jar", skipped.jar())
                .addKeyValue("reason", skipped.reason())
                .log("plugin.skipped");
    }

    @Override
    public void testStarted(TestStarted started) {
        started(started.subject(), started.conditions())
                .addKeyValue("cases", started.cases())
                .log("test.started");
    }

    @Override
    public void caseJudged(CaseJudged judged) {
        about(judged.subject())
                .addKeyValue("case", judged.result().name())
                .addKeyValue("durationMillis", judged.result().millis())
                .addKeyValue("memoryBytes", judged.result().usage().peakBytes())
                .addKeyValue("verdict", judged.result().verdict())
                .log("case.judged");
    }

    @Override
    public void testFinished(TestReport report) {
        about(report.subject())
                .addKeyValue("cases", report.cases().size())
                .addKeyValue("outcome", report.passed() ? "passed" : "failed")
                .log("test.finished");
    }

    @Override
    public void stressStarted(StressStarted started) {
        started(started.subject(), started.conditions())
                .addKeyValue("seed", started.seed())
                .log("stress.started");
    }

    @Override
    public void stressProgressed(StressProgress progress) {
        // A search has too many cases for a line each.
    }

    @Override
    public void stressFinished(StressReport report) {
        searched(report.subject(), report.millis(), report.counterexample())
                .addKeyValue("cases", report.count())
                .log("stress.finished");
    }

    @Override
    public void shrinkStarted(ShrinkStarted started) {
        started(started.subject(), started.conditions()).log("shrink.started");
    }

    @Override
    public void shrinkFinished(ShrinkReport report) {
        searched(report.subject(), report.millis(), report.counterexample()).log("shrink.finished");
    }

    @Override
    public void checkFailed(Fault fault) {
        logger.atWarn()
                .addKeyValue("solver", fault.subject())
                .addKeyValue("check", fault.check())
                .log("check.failed");
    }

    @Override
    public void packageVerified(PackageVerified report) {
        logger.atInfo()
                .addKeyValue("package", report.name())
                .addKeyValue("cases", report.cases())
                .addKeyValue("outcome", report.passed() ? "passed" : "failed")
                .log("verify.finished");
    }

    @Override
    public void overviewMade(Overview overview) {
        // An overview only repeats other events.
    }

    @Override
    public void close() {
        log.close();
    }

    private LoggingEventBuilder searched(Subject subject, long millis, @Nullable Counterexample found) {
        LoggingEventBuilder entry = about(subject);
        return Optional.ofNullable(found)
                .flatMap(failed -> failed.failure().exception())
                .map(name -> entry.addKeyValue("exception", name))
                .orElse(entry)
                .addKeyValue("durationMillis", millis)
                .addKeyValue("outcome", found == null ? "passed" : found.legal() ? "failed" : "no verdict")
                .addKeyValue(
                        "verdict", found == null ? Verdict.AC : found.result().verdict());
    }

    private LoggingEventBuilder started(Subject subject, Conditions conditions) {
        return about(subject)
                .addKeyValue("timeLimitMillis", conditions.limits().timeMillis())
                .addKeyValue("memoryLimitBytes", conditions.limits().memoryBytes());
    }

    private LoggingEventBuilder about(Subject subject) {
        LoggingEventBuilder entry = logger.atInfo();
        return subject.id()
                .map(id -> entry.addKeyValue("solver", id)
                        .addKeyValue("jar", subject.jar().orElseThrow()))
                .orElse(entry)
                .addKeyValue("program", !subject.isSolver());
    }
}
