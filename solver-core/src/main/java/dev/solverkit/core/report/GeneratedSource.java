package dev.solverkit.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.SourceMark;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;

/**
 * A source that a command writes. Its first line names the command and has a checksum of the rest, so that it replaces
 * only what the same command wrote and nobody has edited.
 */
public final class GeneratedSource {
    private static final int MAX_BYTES = 64 << 20;

    private final Path file;
    private final String command;

    /** Fails at once if a file is in the way, before any work is done for it. */
    public GeneratedSource(Path file, String command) {
        this.file = file;
        this.command = command;
        requireReplaceable();
    }

    /** Returns the text under the line that marks it. */
    public static String marked(String command, String text) {
        // Line ends and indentation may change on the way through an editor or Git.
        CRC32 checksum = new CRC32();
        checksum.update(text.replaceAll("\\s+", "").getBytes(UTF_8));
        return SourceMark.of(command) + HexFormat.of().toHexDigits((int) checksum.getValue()) + ")\n" + text;
    }

    /** Takes text that has been {@link #marked}. */
    public void write(String text) {
        requireReplaceable();
        try {
            Folders.createParent(file);
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UsageException("cannot write " + file, e);
        }
    }

    private void requireReplaceable() {
        if (!Files.isRegularFile(file) && !Files.isDirectory(file)) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String[] markAndText = (Text.decode(in.readNBytes(MAX_BYTES)) + "\n").split("\r?\n", 2);
            if (!markAndText[0].startsWith(SourceMark.of(command)) && Files.size(file) > 0) {
                throw new UsageException(
                        file + " exists, and '" + command + "' did not write it. Remove it, or name another file");
            }
            if (!marked(command, markAndText[1]).startsWith(markAndText[0])) {
                throw new UsageException(
                        file + " has been edited since '" + command + "' wrote it. Remove it, or name another file");
            }
        } catch (IOException e) {
            throw new UsageException("cannot write " + file, e);
        }
    }
}
