package dev.solverkit.exec.data;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file that gets its name only when it is whole, so that neither a crash nor another run can leave a part of it. */
public final class WholeFile {
    public interface Contents {
        /** Takes a path at which there is nothing yet. */
        void writeTo(Path unfinished) throws IOException;
    }

    private WholeFile() {}

    /** It replaces another file only if the options, which are those of a move, say so. */
    public static void write(Path file, Contents contents, CopyOption... options) throws IOException {
        Path unfinished = file.resolveSibling("." + file.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            contents.writeTo(unfinished);
            Files.move(unfinished, file, options);
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }
}
