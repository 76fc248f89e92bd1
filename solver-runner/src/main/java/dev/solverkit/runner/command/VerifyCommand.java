package dev.solverkit.runner.command;

import dev.solverkit.core.Event;
import dev.solverkit.core.Text;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.process.Words;
import dev.solverkit.core.report.JUnitXml;
import dev.solverkit.core.stress.StressOptions;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.core.verify.Verifier;
import dev.solverkit.packages.Audit;
import dev.solverkit.packages.AuditNarrator;
import dev.solverkit.packages.AuditOptions;
import dev.solverkit.packages.AuditProgress;
import dev.solverkit.packages.AuditReport;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.console.Progress;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.json.Json;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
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
    /** Those of the Maven goal. */
    private static final StressOptions FOR_A_JAR = StressOptions.of(1, 500);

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

    @Option(
            names = "--time-limit",
            paramLabel = "2s",
            converter = Units.Time.class,
            description = JudgingOptions.TIME_LIMIT)
    Duration timeLimit = Duration.ZERO;

    @Mixin
    JobsOption jobs = new JobsOption();

    @Option(names = "--junit-xml", paramLabel = "FILE", description = TestCommand.JUNIT_XML)
    @Nullable
    Path junitXml;

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    private final Plugins plugins;
    private final Consumer<Event> events;
    private final Terminal terminal;

    @Inject
    VerifyCommand(Plugins plugins, Consumer<Event> events, Terminal terminal) {
        this.plugins = plugins;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        JUnitXml xml = junitXml == null ? null : JUnitXml.to(junitXml);
        AuditOptions options = new AuditOptions(only, timeLimit, jobs.get());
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
        AuditReport report = new Audit(events.andThen(event -> show(event, narrator))).run(path, options);
        report.findings().stream()
                .filter(finding -> finding.kind() == AuditReport.Kind.UNREADABLE)
                .forEach(finding -> terminal.error(
                        (finding.message().matches("(?s)(cannot read )?" + Pattern.quote(path.toString()) + "[: ].*")
                                        ? ""
                                        : path + ": ")
                                + finding.message()));
        if (xml != null) {
            AuditNarrator.addTo(xml, report);
        }
        return report;
    }

    private synchronized void show(Event event, AuditNarrator narrator) {
        if (event instanceof AuditProgress progress) {
            terminal.status(Progress.bar(progress.share(), Text.visible(progress.name())));
        } else if (!json && !(event instanceof AuditReport report && report.has(AuditReport.Kind.UNREADABLE))) {
            narrator.tell(event).forEach(terminal::print);
        }
    }

    private String repeating(Path path, String pattern) {
        List<String> words = new ArrayList<>(List.of("solver", "verify", path.toString()));
        words.addAll(pattern.isEmpty() ? List.of() : List.of("--only", pattern));
        words.addAll(timeLimit.isZero() ? List.of() : List.of("--time-limit", timeLimit.toMillis() + "ms"));
        return Words.join(words);
    }

    /** The loaded jars may hold the problems of its variants. A copy of itself among them would clash. */
    private AuditReport verifyJar(Path jar, @Nullable JUnitXml xml) throws IOException {
        List<Path> others;
        try (Catalog own = Catalog.load(List.of(jar), skipped -> {})) {
            others = plugins.catalog().solvers().stream()
                    .filter(solver -> !own.has(solver.id())
                            && own.solvers().stream()
                                    .anyMatch(variant -> variant.problemId().equals(solver.id())))
                    .map(solver -> solver.plugin().classPath().get(0))
                    .distinct()
                    .toList();
        }
        String name = String.valueOf(jar.getFileName());
        List<AuditReport.Finding> findings = new ArrayList<>();
        Consumer<Event> listeners = events.andThen(new Progress(terminal, !json, false))
                .andThen(event -> {
                    if (event instanceof Fault fault) {
                        findings.add(new AuditReport.Finding(
                                AuditReport.Kind.UNEXPECTED, fault.subject(), fault.message(), List.of(), ""));
                        (json ? Stream.<String>empty() : (fault.subject() + ": " + fault.message()).lines())
                                .forEach(terminal::print);
                    }
                });
        Path cases = jar.toAbsolutePath().resolveSibling("../src/test/cases").normalize();
        if (!new Verifier(xml == null ? listeners : listeners.andThen(xml::add))
                .verify(jar, others, cases, FOR_A_JAR)) {
            findings.add(
                    new AuditReport.Finding(AuditReport.Kind.UNEXPECTED, name, "it is not fit to ship", List.of(), ""));
        }
        return new AuditReport(name, List.of(), Optional.empty(), List.of(), List.of(), findings);
    }
}
