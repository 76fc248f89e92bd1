package dev.solverkit.packages.polygon;

import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.model.AuditedFormat;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** The packages of Codeforces's Polygon. */
public final class PolygonFormat implements AuditedFormat {
    static final String DESCRIPTOR = "problem.xml";

    @Override
    public Set<String> descriptors() {
        return Set.of(DESCRIPTOR);
    }

    @Override
    public String dataFolder() {
        return "tests";
    }

    @Override
    public String answerEnding() {
        return ".out";
    }

    /** Polygon reads only the tests that problem.xml lists, so a new file would be ignored. */
    @Override
    public boolean readsNewCasesIn(Path root, String folder, Toolchain toolchain) {
        return false;
    }

    @Override
    public boolean isAt(FileTree tree, String root) {
        return true;
    }

    @Override
    public Problem read(FileTree tree, String root, String part, Toolchain toolchain) throws IOException {
        return new PolygonPackage(new PackageFiles(tree, root, toolchain)).problem(part);
    }

    @Override
    public PackageContents contents(PackageFiles files) throws IOException {
        return new PolygonPackage(files).contents();
    }

    @Override
    public Jury jury(FileTree tree, String root, Toolchain toolchain) throws IOException {
        return new PolygonPackage(new PackageFiles(tree, root, toolchain)).jury();
    }
}
