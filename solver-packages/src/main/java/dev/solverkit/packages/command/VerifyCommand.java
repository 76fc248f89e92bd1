package dev.solverkit.packages.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.TimeLimitOption;
import dev.solverkit.core.Text;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.exec.process.Words;
import dev.solverkit.packages.audit.Audit;
import dev.solverkit.packages.audit.AuditListener;
import dev.solverkit.packages.audit.AuditNarrator;
import dev.solverkit.packages.audit.AuditOptions;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.audit.AuditStarted;
import dev.solverkit.packages.model.Finding;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check a whole problem package, or a solver's jar.",
        footer = {
            "  solver verify contest/*/",
            "  solver verify problem.zip --only 'accepted/*.py'",
            "  solver verify target/nim.jar"
        })
final class VerifyCommand implements Action {

    @Parameters(
            arity = "1..*",
            paramLabel = "PACKAGE|JAR",
            description = "A Kattis, DOMjudge or Polygon package as a folder or a zip, or a jar.")
    List<Path> paths;

    @Option(
            names = "--only",
            paramLabel = "GLOB",
            description = "Run only the submissions and validators with such a path. May be repeated.")
    List<String> only = new ArrayList<>();

    @Mixin
    TimeLimitOption timeLimit = new TimeLimitOption();

    @Mixin
    JobsOption jobs = new JobsOption();

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    private final JarCheck jarCheck;
    private final Provider<Audit> audit;
    private final GlobalOptions global;
    private final Events events;
    private final Terminal terminal;

    @Inject
    VerifyCommand(JarCheck jarCheck, Provider<Audit> audit, GlobalOptions global, Events events, Terminal terminal) {
        this.jarCheck = jarCheck;
        this.audit = audit;
        this.global = global;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        events.add(new Progress(terminal, !json, false));
        events.add(new Listener.Adapter() {
            @Override
            public void checkFailed(Fault fault) {
                jarCheck.add(fault);
                if (!json) {
                    (fault.subject() + ": " + fault.message()).lines().forEach(terminal::print);
                }
            }
        });
        AuditOptions options = new AuditOptions(only, timeLimit.get(), jobs.get());
        List<AuditReport> reports = new ArrayList<>();
        for (Path path : paths) {
            if (!json && !reports.isEmpty()) {
                terminal.print("");
            }
            AuditReport report = path.toString().endsWith(".jar") && Files.isRegularFile(path)
                    ? jarCheck.run(path)
                    : audit(path, options);
            reports.add(report);
        }
        if (json) {
            VerifyJson.printAudits(reports, terminal);
        }
        // A problem that is known to be unsound is more news than that a check was not whole.
        return Stream.of(
                        Map.entry(Finding.Kind.UNREADABLE, ExitCode.BAD_CALL),
                        Map.entry(Finding.Kind.UNEXPECTED, ExitCode.SOLVER_FAILED),
                        Map.entry(Finding.Kind.SKIPPED, ExitCode.NO_VERDICT))
                .filter(code -> reports.stream().anyMatch(report -> report.has(code.getKey())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(ExitCode.OK);
    }

    private AuditReport audit(Path path, AuditOptions options) throws IOException {
        AuditNarrator narrator = new AuditNarrator(pattern -> repeating(path, pattern));
        AuditReport report = audit.get().run(path, options, new AuditListener() {
            @Override
            public void started(AuditStarted started) {
                show(narrator.tell(started));
            }

            @Override
            public synchronized void progressed(String name, double share) {
                terminal.progress(() -> Progress.bar(share, Text.visible(name)));
            }
        });
        report.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.UNREADABLE)
                .forEach(finding -> terminal.error(finding.message()));
        if (!report.has(Finding.Kind.UNREADABLE)) {
            show(narrator.tell(report));
        }
        return report;
    }

    private void show(List<Narrator.Line> lines) {
        if (!json) {
            lines.forEach(terminal::print);
        }
    }

    private String repeating(Path path, String pattern) {
        List<String> words = new ArrayList<>(List.of("solver", "verify", path.toString()));
        words.addAll(pattern.isEmpty() ? List.of() : List.of("--only", pattern));
        Duration limit = timeLimit.get();
        words.addAll(limit.isZero() ? List.of() : List.of("--time-limit", limit.toMillis() + "ms"));
        words.addAll(global.words());
        return Words.join(words);
    }
}
