package dev.solverkit.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.api.Solver;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.worker.WorkerMain;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/** The files that SolverKit builds or runs together with a user's source. */
final class Support {
    private static final List<String> FILES = List.of("draws.c", "draws.hpp", "host.py");

    private Support() {}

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

    /** Returns the class path of the core, the API and the engine, wherever this JVM has them from. */
    static String ownClassPath() {
        try {
            StringJoiner classPath = new StringJoiner(File.pathSeparator);
            for (Class<?> type : List.of(WorkerMain.class, Solver.class, Class.forName("dev.solverkit.games.Game"))) {
                classPath.add(Path.of(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI())
                        .toString());
            }
            return classPath.toString();
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String read(String file) throws IOException {
        try (InputStream in = requireNonNull(Support.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
