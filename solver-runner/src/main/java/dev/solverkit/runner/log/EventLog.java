package dev.solverkit.runner.log;

import dev.solverkit.core.Event;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseJudged;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.stress.StressStarted;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.packages.AuditReport;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.host.SolverHost;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.spi.LoggingEventBuilder;

/** Logs events as fields. No message goes in, since those quote the user's input. See docs/log.md. */
@Singleton
public final class EventLog implements Consumer<Event>, AutoCloseable {
    private final JsonLog log;
    private final Logger logger;

    /** Takes options that have been parsed. */
    @Inject
    EventLog(GlobalOptions options, Terminal terminal) {
        this(JsonLog.open(options.logFile(), options.logLevel(), terminal));
    }

    private EventLog(JsonLog log) {
        this.log = log;
        logger = log.logger();
    }

    /** Logs a line to nowhere, which loads all that a real one needs. */
    public static void rehearse() {
        try (EventLog log = new EventLog(JsonLog.toNowhere())) {
            log.started("", "");
        }
    }

    public void started(String command, String version) {
        logger.atInfo()
                .addKeyValue("command", command)
                .addKeyValue("version", version)
                .log("run.started");
    }

    public void finished(String command, ExitCode code, long millis) {
        (code == ExitCode.NO_VERDICT ? logger.atError() : logger.atInfo())
                .addKeyValue("command", command)
                .addKeyValue("durationMillis", millis)
                .addKeyValue("outcome", code.name().toLowerCase(Locale.ROOT))
                .addKeyValue("exitCode", code.number())
                .log("run.finished");
    }

    @Override
    public void accept(Event event) {
        if (event instanceof Plugins.Found found) {
            about(found.solver(), logger.atDebug()).log("solver.found");
        } else if (event instanceof Skipped skipped) {
            logger.atWarn()
                    .addKeyValue("jar", skipped.jar())
                    .addKeyValue("reason", skipped.reason())
                    .log("plugin.skipped");
        } else if (event instanceof SolverHost.Ran ran) {
            about(ran.solver(), ran.ending() == SolverHost.Ending.CRASHED ? logger.atError() : logger.atInfo())
                    .addKeyValue("durationMillis", ran.millis())
                    .addKeyValue("outcome", ran.ending().name().toLowerCase(Locale.ROOT))
                    .log("solver.finished");
        } else if (event instanceof TestStarted started) {
            started(started.subject(), started.conditions())
                    .addKeyValue("cases", started.cases())
                    .log("test.started");
        } else if (event instanceof Fault fault) {
            logger.atWarn()
                    .addKeyValue("solver", fault.subject())
                    .addKeyValue("check", fault.check())
                    .log("check.failed");
        } else if (event instanceof CaseJudged judged) {
            about(judged.subject())
                    .addKeyValue("case", judged.result().name())
                    .addKeyValue("durationMillis", judged.result().millis())
                    .addKeyValue("memoryBytes", judged.result().usage().peakBytes())
                    .addKeyValue("verdict", judged.result().verdict())
                    .log("case.judged");
        } else if (event instanceof TestReport report) {
            about(report.subject())
                    .addKeyValue("cases", report.cases().size())
                    .addKeyValue("outcome", report.passed() ? "passed" : "failed")
                    .log("test.finished");
        } else if (event instanceof StressStarted started) {
            started(started.subject(), started.conditions())
                    .addKeyValue("seed", started.seed())
                    .log("stress.started");
        } else if (event instanceof StressReport report) {
            searched(report.subject(), report.millis(), report.counterexample())
                    .addKeyValue("cases", report.count())
                    .log("stress.finished");
        } else if (event instanceof AuditReport report) {
            logger.atInfo()
                    .addKeyValue("package", report.name())
                    .addKeyValue("cases", report.cases().size())
                    .addKeyValue("outcome", report.passed() ? "passed" : "failed")
                    .log("verify.finished");
        } else if (event instanceof ShrinkStarted started) {
            started(started.subject(), started.conditions()).log("shrink.started");
        } else if (event instanceof ShrinkReport report) {
            searched(report.subject(), report.millis(), report.counterexample()).log("shrink.finished");
        }
    }

    @Override
    public void close() {
        log.close();
    }

    private LoggingEventBuilder searched(Subject subject, long millis, @Nullable Counterexample found) {
        return about(subject)
                .addKeyValue("durationMillis", millis)
                .addKeyValue("outcome", found == null ? "passed" : "failed")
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
        if (subject.program() instanceof Program.Plugin plugin) {
            return about(plugin.solver(), entry).addKeyValue("program", false);
        }
        return subject.plugin()
                .map(problem -> about(problem.solver(), entry))
                .orElse(entry)
                .addKeyValue("program", true);
    }

    private static LoggingEventBuilder about(PluginSolver solver, LoggingEventBuilder entry) {
        return entry.addKeyValue("solver", solver.id()).addKeyValue("jar", solver.jar());
    }
}
