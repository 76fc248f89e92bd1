package dev.solverkit.packages.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.JobsOption;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.TimeLimitOption;
import dev.solverkit.cli.UnusedOptions;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.packages.audit.Audit;
import dev.solverkit.packages.audit.AuditNarrator;
import dev.solverkit.packages.audit.AuditOptions;
import dev.solverkit.packages.audit.AuditReport;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Check a whole problem package, or a solver's jar.",
        footer = {
            "  solver verify contest/ --html report.html",
            "  solver verify problem.zip --only 'accepted/*.py'",
            "  solver verify target/nim.jar"
        })
final class VerifyCommand implements Action {

    @Parameters(
            arity = "1..*",
            paramLabel = "PACKAGE|JAR",
            description =
                    "A Kattis, DOMjudge, Polygon or CMS package as a folder or a zip, a folder of them, or a jar.")
    List<Path> paths;

    @Option(
            names = "--only",
            paramLabel = "GLOB",
            description = "Run only the submissions and validators with such a path. May be repeated.")
    List<String> only = new ArrayList<>();

    @Option(names = "--fresh", description = "Run everything again, though results of earlier runs would hold.")
    boolean fresh;

    @Option(
            names = "--write-answers",
            description = "Save the answers that are made for inputs that have none. No file is replaced.")
    boolean writeAnswers;

    @Mixin
    TimeLimitOption timeLimit = new TimeLimitOption();

    @Mixin
    JobsOption jobs = new JobsOption();

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    @Spec
    CommandSpec spec;

    private final JarCheck jarCheck;
    private final Provider<Audit> audit;
    private final GlobalOptions global;
    private final Events events;
    private final Terminal terminal;
    private final Provider<Formats> formats;

    /** A package or a jar to check, and the contest folder in which it was found. */
    private record Target(Path path, Optional<Path> contest) {
        boolean isJar() {
            return path.toString().endsWith(".jar") && Files.isRegularFile(path);
        }
    }

    @Inject
    VerifyCommand(
            JarCheck jarCheck,
            Provider<Audit> audit,
            GlobalOptions global,
            Events events,
            Terminal terminal,
            Provider<Formats> formats) {
        this.formats = formats;
        this.jarCheck = jarCheck;
        this.audit = audit;
        this.global = global;
        this.events = events;
        this.terminal = terminal;
    }

    // The cleanup is never used in the block: it only has to be open.
    @SuppressWarnings("try")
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
        List<Target> targets = targets();
        if (targets.stream().anyMatch(Target::isJar)) {
            UnusedOptions.refuse(spec, "on a jar", "--only", "--time-limit");
        }
        if (targets.stream().allMatch(Target::isJar)) {
            UnusedOptions.refuse(spec, "on a jar", "--fresh", "--write-answers", "--jobs");
        }
        List<String> names =
                targets.stream().map(target -> target.path().toString()).toList();
        VerifyProgress progress = new VerifyProgress(terminal, events, json);
        try (Cleanup onCtrlC = Cleanup.onCtrlC(() -> progress.end(names))) {
            for (Target target : targets) {
                progress.finished(check(target, progress));
            }
            return progress.end(names);
        }
    }

    private List<Target> targets() throws IOException {
        List<Target> targets = new ArrayList<>();
        for (Path path : paths) {
            List<Path> inside = ContestFolder.packagesIn(path, formats.get());
            targets.addAll(
                    inside.isEmpty()
                            ? List.of(new Target(path, Optional.empty()))
                            : inside.stream()
                                    .map(found -> new Target(found, Optional.of(path)))
                                    .toList());
        }
        return targets;
    }

    private AuditReport check(Target target, VerifyProgress progress) throws IOException {
        Path path = target.path();
        if (target.isJar()) {
            progress.next(Optional.empty());
            return jarCheck.run(path);
        }
        progress.next(Optional.of(new AuditNarrator(
                new VerifyAdvice(path, timeLimit.get(), writeAnswers, Optional.empty(), global.words()))));
        return audit.get()
                .run(
                        path,
                        new AuditOptions(
                                only,
                                timeLimit.get(),
                                jobs.get(),
                                fresh,
                                writeAnswers,
                                Optional.empty(),
                                target.contest()),
                        progress);
    }
}
