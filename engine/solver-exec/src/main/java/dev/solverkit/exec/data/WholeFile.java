package dev.solverkit.exec.data;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file or a folder under a temporary name and then renames it, so that neither a crash nor another run ever sees a partial
 * file.
 */
public final class WholeFile {
    public interface Contents {
        /** Writes the contents to a path that does not exist yet. */
        void writeTo(Path unfinished) throws IOException;
    }

    private WholeFile() {}

    /**
     * Writes the file. The options are those of {@link Files#move}, and decide whether an existing file is replaced.
     */
    public static void write(Path file, Contents contents, CopyOption... options) throws IOException {
        Path unfinished = file.resolveSibling("." + file.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            contents.writeTo(unfinished);
            Files.move(unfinished, file, options);
        } finally {
            Folders.delete(unfinished);
        }
    }
}
