package dev.solverkit.packages.kattis;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.audit.DerivedTimeLimit;
import dev.solverkit.packages.model.AuditedFormat;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/** The packages of the ICPC, Kattis and DOMjudge, in the legacy format or in 2025-09. */
public final class KattisFormat implements AuditedFormat {
    @Override
    public Set<String> descriptors() {
        return Set.of(KattisSettings.DESCRIPTOR, DomjudgeIni.FILE);
    }

    @Override
    public String dataFolder() {
        return "data";
    }

    @Override
    public String answerEnding() {
        return ".ans";
    }

    @Override
    public boolean readsNewCasesIn(Path root, String folder, Toolchain toolchain) {
        return folder.matches("(sample|secret)(/.*)?") && KattisPrograms.LEGAL_PATH.test(folder);
    }

    @Override
    public boolean isAt(FileTree tree, String root) {
        return tree.hasFolder(root + "data/")
                || tree.hasFolder(root + "submissions/")
                || tree.has(root + GeneratorScript.FILE)
                || tree.has(root + DomjudgeIni.FILE);
    }

    @Override
    public Problem read(FileTree tree, String root, String part, Toolchain toolchain) throws IOException {
        return read(new PackageFiles(tree, root, toolchain), own -> own.problem(part));
    }

    @Override
    public PackageContents contents(PackageFiles files) throws IOException {
        return read(files, KattisPackage::contents);
    }

    @Override
    public Jury jury(FileTree tree, String root, Toolchain toolchain) throws IOException {
        PackageFiles files = new PackageFiles(tree, root, toolchain);
        return new KattisPackage(files).jury().with(() -> {
            try (KattisPackage own = new KattisPackage(files)) {
                return DerivedTimeLimit.of(own.contents(), toolchain);
            } catch (UsageException | NoVerdictException e) {
                // A fault that only an audit minds must not stop a search.
                return Optional.empty();
            }
        });
    }

    @Override
    public Optional<Exporter> exporter() {
        return Optional.of((files, contents, timeLimit) -> new KattisExport(files, contents).with(timeLimit));
    }

    private static <R> R read(PackageFiles files, ParallelMap.Task<KattisPackage, R> reading) throws IOException {
        KattisPackage own = new KattisPackage(files);
        try {
            return reading.run(own);
        } catch (IOException | RuntimeException e) {
            own.close();
            throw e;
        }
    }
}
