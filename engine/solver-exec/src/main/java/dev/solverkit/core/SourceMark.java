package dev.solverkit.core;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The start of the first line of a source that a command has written. */
public final class SourceMark {
    private SourceMark() {}

    public static String of(String command) {
        return "// Written by 'solver " + command + "' of SolverKit (";
    }

    public static boolean isOn(Path file, String command) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Text.decode(in.readNBytes(2 * of(command).length())).startsWith(of(command));
        }
    }
}
