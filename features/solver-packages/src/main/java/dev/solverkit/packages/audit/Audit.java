package dev.solverkit.packages.audit;

import dev.solverkit.SolverKit;
import dev.solverkit.core.Internal;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.UnreadFormat;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.report.Events;
import dev.solverkit.exec.data.Interruption;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.model.AuditedFormat;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.LinkPolicy;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Checks whether a package is sound: its inputs, its checker, its submissions and its time limit. The rules on threads and
 * listeners are those of {@link SolverKit}.
 *
 * <pre>{@code
 * try (SolverKit kit = SolverKit.create()) {
 *     AuditReport report = Audit.with(kit).run(Path.of("problem.zip"));
 *     report.findings().forEach(finding -> System.out.println(finding.subject() + ": " + finding.message()));
 * }
 * }</pre>
 */
@Supported
public final class Audit {
    private final Events events;
    private final Toolchain toolchain;
    private final Formats formats;

    Audit(Events events, Toolchain toolchain, Formats formats) {
        this.formats = formats;
        this.toolchain = toolchain;
        this.events = events;
    }

    /** Returns an audit that uses the kit's cache, formats and listeners. */
    public static Audit with(SolverKit kit) {
        return new Audit(kit.events(), kit.toolchain(), kit.formats());
    }

    /** Checks a folder or a zip. Every fault of the package is in the report, even that it cannot be read. */
    public AuditReport run(Path path) throws IOException {
        return run(path, AuditOptions.DEFAULT, new AuditListener() {});
    }

    @Internal
    public AuditReport run(Path path, AuditOptions options, AuditListener listener) throws IOException {
        String name =
                String.valueOf(path.toAbsolutePath().normalize().getFileName()).replaceFirst("(?i)\\.zip$", "");
        events.requireOutsideListener();
        AuditReport report = Interruption.throwIfInterruptedDuring(() -> {
            try (FileTree tree = FileTree.open(path, Integer.MAX_VALUE)) {
                return audit(name, path, tree, options, listener);
            } catch (UsageException e) {
                return unreadable(name, toolchain.advisor().describe(e));
            }
        });
        events.accept(report.summary());
        return report;
    }

    private AuditReport audit(String name, Path path, FileTree tree, AuditOptions options, AuditListener listener)
            throws IOException {
        try {
            Formats.Located found = formats.locate(tree, "")
                    .orElseThrow(
                            () -> new UsageException(
                                    UnreadFormat.of(tree)
                                            .map(format -> "this is " + format.describe())
                                            .orElse(
                                                    "this is not a package: it has no problem.yaml with a data folder, no problem.xml, no task.yaml, and no descriptor of another format")));
            Optional<PackageExport> export =
                    options.exportTo().map(target -> PackageExport.of(found.format(), path, target));
            LinkPolicy links = new LinkPolicy(tree, found.root(), options.contest());
            List<Finding> linkFindings = links.enforce();
            PackageFiles files = new PackageFiles(tree, found.root(), toolchain, links, options.fresh());
            PackageContents contents = found.format() instanceof AuditedFormat format
                    ? format.contents(files)
                    : BasicContents.of(
                            found.format().getClass().getSimpleName(), found.read(tree, "", toolchain), files);
            try (Problem problem = contents.problem()) {
                if (problem.tests().cases().isEmpty()) {
                    throw new UsageException("the package has no test cases"
                            + linkFindings.stream()
                                    .map(finding -> ". Its links: " + finding.message())
                                    .collect(Collectors.joining()));
                }
                AuditReport report = new PackageAudit(
                                name,
                                contents,
                                PackageExport.exporterOf(found.format()).isPresent(),
                                options,
                                toolchain)
                        .run(
                                linkFindings,
                                options.only().isEmpty()
                                        ? StatementAudit.of(
                                                files, problem.tests().cases(), formats.documents())
                                        : Optional.empty(),
                                listener);
                if (export.isPresent()) {
                    return export.get().write(files, contents, report);
                }
                return options.writeAnswers()
                        ? AnswerSaving.save(contents.answers().unwritten(), report)
                        : report;
            }
        } catch (UsageException e) {
            return unreadable(name, path + ": " + toolchain.advisor().describe(e));
        } catch (NoVerdictException e) {
            return ended(name, Finding.failure(name, e));
        }
    }

    private static AuditReport unreadable(String name, String message) {
        return ended(name, Finding.of(Finding.Kind.UNREADABLE, name, message));
    }

    private static AuditReport ended(String name, Finding finding) {
        return AuditReport.of(name, List.of(finding));
    }
}
