package dev.solverkit.core.layout;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** A format of problem packages. {@code ServiceLoader} finds these, and {@code solver-packages} has ours. A new one extends {@link SimpleFormat}, and does not implement this itself. */
@Supported
public interface PackageFormat {
    /** Returns the names of the files, any of which marks the top of a package. */
    Set<String> descriptors();

    /** Returns the name of the folder that holds a package's test data. */
    String dataFolder();

    /** Returns the ending that an answer must have if a case is added to that folder. */
    String answerEnding();

    /**
     * Tells whether the package at a root would read a case that is added to a folder, which is named by its path below
     * the data folder.
     */
    @Internal
    default boolean readsNewCasesIn(Path root, String folder, Toolchain toolchain) throws IOException {
        return true;
    }

    /** Tells whether an extension with the same descriptor replaces this format. By default such an extension is skipped. */
    @Internal
    default boolean isReplaceable() {
        return false;
    }

    /** Tells whether a folder that has a descriptor is a package. The folder's name is a prefix of the tree's names. */
    @Internal
    boolean isAt(FileTree tree, String root);

    /** Finds the programs of a package that {@link #read} leaves out. They can be used for as long as the tree is open. */
    @Internal
    default Jury jury(FileTree tree, String root, Toolchain toolchain) throws IOException {
        return Jury.NONE;
    }

    /**
     * Reads a package as a problem that owns the tree.
     *
     * @param part the path in the package whose cases are wanted. The empty path is the whole package
     */
    @Internal
    Problem read(FileTree tree, String root, String part, Toolchain toolchain) throws IOException;
}
