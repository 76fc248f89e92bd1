package dev.solverkit.exec.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The files that SolverKit builds or runs together with a user's source. */
final class SupportFiles {
    private static final List<String> FILES = List.of(
            "draws.c",
            "draws.hpp",
            "host.py",
            "tmpfile.c",
            "include/bits/stdc++.h",
            "include/ext/pb_ds/assoc_container.hpp");

    private SupportFiles() {}

    /** Returns all that they hold, on which a build with them depends. */
    static String text() throws IOException {
        StringBuilder text = new StringBuilder();
        for (String file : FILES) {
            try (InputStream in = open(file)) {
                text.append(new String(in.readAllBytes(), UTF_8));
            }
        }
        return text.toString();
    }

    /** Returns a new folder that holds them. */
    static Path unpack(Scratch scratch) throws IOException {
        Path folder = scratch.newBuildFolder();
        SourceTree.copy(FILES.stream().collect(Collectors.toMap(file -> file, file -> () -> open(file))), folder);
        return folder;
    }

    static InputStream open(String file) {
        return requireNonNull(SupportFiles.class.getResourceAsStream(file));
    }
}
