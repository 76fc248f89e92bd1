package dev.solverkit.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Solver;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.worker.WorkerMain;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that SolverKit builds or runs together with a user's source. */
final class Support {
    private static final List<String> FILES = List.of("draws.c", "draws.hpp", "host.py");

    /** A class of the engine, which the core has only at run time. */
    static final String ENGINE = "dev.solverkit.games.Game";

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
        return jarsOf(WorkerMain.class.getName(), Solver.class.getName(), ENGINE).stream()
                .map(Path::toString)
                .collect(joining(File.pathSeparator));
    }

    static List<Path> jarsOf(String... classNames) {
        try {
            List<Path> jars = new ArrayList<>();
            for (String name : classNames) {
                jars.add(Path.of(Class.forName(name)
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()));
            }
            return jars;
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static InputStream open(String file) {
        return requireNonNull(Support.class.getResourceAsStream(file));
    }

    private static String read(String file) throws IOException {
        try (InputStream in = open(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
