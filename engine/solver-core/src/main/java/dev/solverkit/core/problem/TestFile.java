package dev.solverkit.core.problem;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * An input or an answer.
 *
 * @param verbatim whether the file must reach a program byte for byte. Otherwise its BOM is removed, and each line ends
 *     with one LF
 */
public record TestFile(ByteSource source, boolean verbatim) {
    public static final long MAX_BYTES = 1024 * Limits.MEGABYTE;

    /** What CPH keeps where its user has given no answer. A checker may need none. */
    public static final TestFile BLANK = new TestFile(InputStream::nullInputStream, false);

    /** Reads the file into memory, or into the spare file if it is large. */
    public Content load(Path spare) throws IOException {
        Spool spool = new Spool(spare, MAX_BYTES);
        try (InputStream in = source.open()) {
            if (verbatim) {
                in.transferTo(spool);
            } else {
                CleanText.copy(in, spool);
            }
        } catch (IOException | Spool.Overflow e) {
            spool.finish();
            throw e instanceof IOException fault ? fault : new IOException(e.getMessage());
        }
        return spool.finish();
    }
}
