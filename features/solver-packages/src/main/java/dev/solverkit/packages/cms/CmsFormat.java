package dev.solverkit.packages.cms;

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
import java.util.stream.Stream;

/** The batch tasks of CMS, which have a {@code task.yaml}. */
public final class CmsFormat implements AuditedFormat {
    @Override
    public Set<String> descriptors() {
        return Set.of(CmsSettings.DESCRIPTOR);
    }

    /** Other tools use the name task.yaml too, so a user may have a format for one of those. */
    @Override
    public boolean isReplaceable() {
        return true;
    }

    @Override
    public String dataFolder() {
        return "input";
    }

    @Override
    public String answerEnding() {
        return ".out";
    }

    /** A task states how many tests it has, so a new file would be ignored. */
    @Override
    public boolean readsNewCasesIn(Path root, String folder, Toolchain toolchain) {
        return false;
    }

    @Override
    public boolean isAt(FileTree tree, String root) {
        return Stream.of("input/", "gen/", "sol/").anyMatch(folder -> tree.hasFolder(root + folder));
    }

    @Override
    public Problem read(FileTree tree, String root, String part, Toolchain toolchain) throws IOException {
        return new CmsTask(new PackageFiles(tree, root, toolchain)).problem(part);
    }

    @Override
    public PackageContents contents(PackageFiles files) throws IOException {
        return new CmsTask(files).contents();
    }

    @Override
    public Jury jury(FileTree tree, String root, Toolchain toolchain) throws IOException {
        return new CmsTask(new PackageFiles(tree, root, toolchain)).jury();
    }
}
