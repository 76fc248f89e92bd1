package dev.solverkit.core.report;

import dev.solverkit.core.SourceMark;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** A source that a command writes. Its first line names the command and has a checksum of the rest. */
public final class GeneratedSource {
    private final UserFile file;

    /** Throws at once if the file exists and may not be replaced, before any work is done for it. */
    public GeneratedSource(Path file, String command) {
        this.file = new UserFile(file, Optional.of(markOf(command)));
    }

    /** Returns the text with the marking line before it. {@link InputText} holds any bytes that are not UTF-8. */
    public static String marked(String command, String text) throws IOException {
        String rest = "\n" + text;
        return markOf(command).formatted(UserFile.checksum(out -> out.write(InputText.encode(rest)))) + rest;
    }

    /** Takes text that has been {@link #marked}. */
    public void write(String text) {
        file.write(out -> out.write(InputText.encode(text.substring(text.indexOf('\n')))));
    }

    private static String markOf(String command) {
        return SourceMark.of(command) + "%s)";
    }
}
