package dev.solverkit.packages;

import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.util.Set;

/** The packages of Codeforces's Polygon. */
public final class PolygonFormat extends AuditedFormat {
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

    @Override
    public boolean isAt(FileTree tree, String root) {
        return true;
    }

    @Override
    public Problem read(FileTree tree, String root, String part, Toolchain toolchain) throws IOException {
        return new PolygonPackage(new PackageFiles(tree, root, toolchain)).problem(part);
    }

    @Override
    Contents contents(PackageFiles files) throws IOException {
        return new PolygonPackage(files).contents();
    }
}
