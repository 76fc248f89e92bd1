package dev.solverkit.packages;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.verify.PackageVerified;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Checks whether a package is sound: its inputs, its checker, its submissions and its time limit. */
public final class Audit {
    private final Consumer<Event> events;
    private final Toolchain toolchain;
    private final Formats formats;

    /** Emits a {@link PackageVerified} for each package. */
    public Audit(Consumer<Event> events, Toolchain toolchain, Formats formats) {
        this.formats = formats;
        this.toolchain = toolchain;
        this.events = events;
    }

    /** Checks a folder or a zip. Whatever is wrong with it, even that it cannot be read, is in the report. */
    public AuditReport run(Path path, AuditOptions options, AuditListener listener) throws IOException {
        String name =
                String.valueOf(path.toAbsolutePath().normalize().getFileName()).replaceFirst("(?i)\\.zip$", "");
        AuditReport report;
        try (FileTree tree = FileTree.open(path, Integer.MAX_VALUE)) {
            report = audit(name, path, tree, options, listener);
        } catch (UsageException e) {
            report = unreadable(name, String.valueOf(e.getMessage()));
        }
        events.accept(report.summary());
        return report;
    }

    private AuditReport audit(String name, Path path, FileTree tree, AuditOptions options, AuditListener listener)
            throws IOException {
        try {
            Formats.Located found = formats.locate(tree, "")
                    .filter(located -> located.format() instanceof AuditedFormat)
                    .orElseThrow(() -> new UsageException(
                            "it is no package, since it has no problem.yaml with data and no problem.xml"));
            Contents contents =
                    ((AuditedFormat) found.format()).contents(new PackageFiles(tree, found.root(), toolchain));
            try (Problem problem = contents.problem()) {
                if (problem.tests().cases().isEmpty()) {
                    throw new UsageException("the package has no test cases");
                }
                return new PackageAudit(name, contents, options, toolchain, listener).run();
            }
        } catch (UsageException e) {
            return unreadable(name, path + ": " + e.getMessage());
        } catch (NoVerdictException e) {
            return ended(name, failure(name, e));
        }
    }

    /** Returns the finding for a program of the package that has failed. */
    static AuditReport.Finding failure(String subject, RuntimeException e) {
        List<String> detail =
                e instanceof NoVerdictException fault ? fault.detail().lines().toList() : List.of();
        return new AuditReport.Finding(
                AuditReport.Kind.UNEXPECTED, subject, String.valueOf(e.getMessage()), detail, "");
    }

    private static AuditReport unreadable(String name, String message) {
        return ended(name, AuditReport.Finding.of(AuditReport.Kind.UNREADABLE, name, message));
    }

    private static AuditReport ended(String name, AuditReport.Finding finding) {
        return new AuditReport(name, List.of(), Optional.empty(), List.of(), List.of(), List.of(finding));
    }
}
