package dev.solverkit.exec.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * The kind of a file, by its first bytes. Its permissions would say nothing on a disk where every file is executable.
 */
public enum FileKind {
    MACHINE_CODE,
    SCRIPT,
    OTHER;

    /** The magic numbers of ELF, Mach-O and Windows executables. */
    private static final Pattern MAGIC = Pattern.compile("7f454c46|c[ef]faedfe|cafebabe|4d5a.*");

    static FileKind of(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = HexFormat.of().formatHex(in.readNBytes(4));
            return MAGIC.matcher(start).matches() ? MACHINE_CODE : start.startsWith("2321") ? SCRIPT : OTHER;
        } catch (IOException e) {
            return OTHER;
        }
    }

    /**
     * Tells whether a file is a program such as {@code .venv/bin/python}, which finds its libraries relative to its own
     * path, and so cannot be copied.
     */
    public static boolean isInstalledTool(Path file) {
        Path folder = file.getParent();
        return folder != null
                && (folder.endsWith("bin") || folder.endsWith("Scripts"))
                && Files.isExecutable(file)
                && of(file) == MACHINE_CODE;
    }
}
