package dev.solverkit.exec.lang;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.SourceTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The files that SolverKit builds or runs together with a user's source. */
public final class SupportFiles {
    private static final List<String> FILES = List.of(
            "backwards.hpp",
            "draws.c",
            "draws.hpp",
            "forks.c",
            "host.py",
            "linux.c",
            "tmpfile.c",
            "include/bits/stdc++.h",
            "include/ext/pb_ds/assoc_container.hpp");

    private SupportFiles() {}

    /** Returns the text of all the files, for the cache key of a build. */
    public static String text() throws IOException {
        StringBuilder text = new StringBuilder();
        for (String file : FILES) {
            try (InputStream in = open(file)) {
                text.append(new String(in.readAllBytes(), UTF_8));
            }
        }
        return text.toString();
    }

    /** Returns the folder that holds the files for this run, and writes them on the first call. */
    public static synchronized Path in(Scratch scratch) throws IOException {
        Path folder = scratch.builds().resolve("support");
        if (!Files.exists(folder)) {
            SourceTree.copy(FILES.stream().collect(Collectors.toMap(file -> file, file -> () -> open(file))), folder);
        }
        return folder;
    }

    private static InputStream open(String file) {
        return requireNonNull(SupportFiles.class.getResourceAsStream(file));
    }
}
