package dev.solverkit.core.layout;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/**
 * The base class for a new {@link PackageFormat}. A package has one file of settings, and one folder of cases that are
 * paired as loose files are.
 */
@Supported
public abstract class SimpleFormat implements PackageFormat {
    private final String descriptor;
    private final String dataFolder;

    /** Takes the name of the file that marks a package, and the name of the folder of cases beside that file. */
    protected SimpleFormat(String descriptor, String dataFolder) {
        this.descriptor = descriptor;
        this.dataFolder = dataFolder;
    }

    /** Reads the package's files into the description. Throws a {@link UsageException} if they are wrong. */
    protected abstract void describe(Description description) throws IOException;

    @Override
    public final Set<String> descriptors() {
        return Set.of(descriptor);
    }

    @Override
    public final String dataFolder() {
        return dataFolder;
    }

    @Override
    public final String answerEnding() {
        return ".out";
    }

    @Internal
    @Override
    public final boolean isAt(FileTree tree, String root) {
        return true;
    }

    @Internal
    @Override
    public final boolean readsNewCasesIn(Path root, String folder, Toolchain toolchain) throws IOException {
        try (Scratch scratch = new Scratch();
                FileTree tree = FileTree.open(root, Integer.MAX_VALUE)) {
            Description description = new Description(tree, "", dataFolder + "/", toolchain, scratch);
            describe(description);
            return !description.listsItsCases();
        }
    }

    @Internal
    @Override
    public final Problem read(FileTree tree, String root, String part, Toolchain toolchain) {
        Scratch scratch = new Scratch();
        try {
            Description description = new Description(tree, root, dataFolder + "/", toolchain, scratch);
            describe(description);
            return description.problem(part);
        } catch (IOException e) {
            scratch.close();
            throw new UsageException("the format " + getClass().getName() + " cannot read the package", e);
        } catch (RuntimeException | Error e) {
            scratch.close();
            throw e;
        }
    }
}
