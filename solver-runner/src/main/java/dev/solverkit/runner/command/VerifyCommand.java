package dev.solverkit.runner.command;

import dev.solverkit.core.Event;
import dev.solverkit.core.Text;
import dev.solverkit.core.process.Words;
import dev.solverkit.core.report.JUnitXml;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.packages.Audit;
import dev.solverkit.packages.AuditNarrator;
import dev.solverkit.packages.AuditOptions;
import dev.solverkit.packages.AuditProgress;
import dev.solverkit.packages.AuditReport;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.console.Progress;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.json.Json;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    @Mixin
    JUnitOption junit = new JUnitOption();

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    private final JarCheck jarCheck;
    private final Programs programs;
    private final Consumer<Event> events;
    private final Terminal terminal;

    @Inject
    VerifyCommand(JarCheck jarCheck, Programs programs, Consumer<Event> events, Terminal terminal) {
        this.programs = programs;
        this.jarCheck = jarCheck;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        JUnitXml xml = junit.open();
        AuditOptions options = new AuditOptions(only, timeLimit.get(), jobs.get());
        List<AuditReport> reports = new ArrayList<>();
        for (Path path : paths) {
            if (!json && !reports.isEmpty()) {
                terminal.print("");
            }
            AuditReport report = path.toString().endsWith(".jar") && Files.isRegularFile(path)
                    ? verifyJar(path, xml)
                    : audit(path, options, xml);
            reports.add(report);
        }
        if (json) {
            Json.printAudits(reports, terminal);
        }
        if (xml != null) {
            xml.write();
        }
        // A problem that is known to be unsound is more news than that a check was not whole.
        return Stream.of(
                        Map.entry(AuditReport.Kind.UNREADABLE, ExitCode.BAD_CALL),
                        Map.entry(AuditReport.Kind.UNEXPECTED, ExitCode.SOLVER_FAILED),
                        Map.entry(AuditReport.Kind.SKIPPED, ExitCode.NO_VERDICT))
                .filter(code -> reports.stream().anyMatch(report -> report.has(code.getKey())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(ExitCode.OK);
    }

    private AuditReport audit(Path path, AuditOptions options, @Nullable JUnitXml xml) throws IOException {
        AuditNarrator narrator = new AuditNarrator(pattern -> repeating(path, pattern));
        AuditReport report =
                new Audit(events.andThen(event -> show(event, narrator)), programs.platform()).run(path, options);
        report.findings().stream()
                .filter(finding -> finding.kind() == AuditReport.Kind.UNREADABLE)
                .forEach(finding -> terminal.error(finding.message()));
        if (xml != null) {
            AuditNarrator.addTo(xml, report);
        }
        return report;
    }

    private synchronized void show(Event event, AuditNarrator narrator) {
        if (event instanceof AuditProgress progress) {
            terminal.progress(() -> Progress.bar(progress.share(), Text.visible(progress.name())));
        } else if (!json && !(event instanceof AuditReport report && report.has(AuditReport.Kind.UNREADABLE))) {
            narrator.tell(event).forEach(terminal::print);
        }
    }

    private String repeating(Path path, String pattern) {
        List<String> words = new ArrayList<>(List.of("solver", "verify", path.toString()));
        words.addAll(pattern.isEmpty() ? List.of() : List.of("--only", pattern));
        Duration limit = timeLimit.get();
        words.addAll(limit.isZero() ? List.of() : List.of("--time-limit", limit.toMillis() + "ms"));
        programs.platform()
                .allowedWrites()
                .forEach(allowed -> words.addAll(List.of("--allow-write", allowed.toString())));
        return Words.join(words);
    }

    private AuditReport verifyJar(Path jar, @Nullable JUnitXml xml) throws IOException {
        Consumer<Event> shown = events.andThen(new Progress(terminal, !json, false))
                .andThen(event -> {
                    if (event instanceof Fault fault && !json) {
                        (fault.subject() + ": " + fault.message()).lines().forEach(terminal::print);
                    }
                });
        return jarCheck.run(jar, programs.platform(), xml == null ? shown : shown.andThen(xml::add));
    }
}
