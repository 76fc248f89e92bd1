package dev.solverkit.core;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The comment at the start of a generated source, by which SolverKit recognises its own files. */
public final class SourceMark {
    private SourceMark() {}

    public static String of(String command) {
        return "// Written by 'solver " + command + "' of SolverKit (";
    }

    /** Tells whether the given command, such as {@code bundle}, wrote the file. */
    public static boolean isOn(Path file, String command) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Text.decode(in.readNBytes(2 * of(command).length())).startsWith(of(command));
        }
    }
}
