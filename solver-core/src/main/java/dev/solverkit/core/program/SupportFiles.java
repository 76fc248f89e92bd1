package dev.solverkit.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.data.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The files that SolverKit builds or runs together with a user's source. */
final class SupportFiles {
    private static final List<String> FILES = List.of("draws.c", "draws.hpp", "host.py");

    private SupportFiles() {}

    /** Returns all that they hold, on which a build with them depends. */
    static String text() throws IOException {
        StringBuilder text = new StringBuilder();
        for (String file : FILES) {
            text.append(read(file));
        }
        return text.toString();
    }

    /** Returns a new folder that holds them. */
    static Path unpack(Scratch scratch) throws IOException {
        Path folder = scratch.newFolder();
        for (String file : FILES) {
            Files.writeString(folder.resolve(file), read(file));
        }
        return folder;
    }

    static InputStream open(String file) {
        return requireNonNull(SupportFiles.class.getResourceAsStream(file));
    }

    private static String read(String file) throws IOException {
        try (InputStream in = open(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
