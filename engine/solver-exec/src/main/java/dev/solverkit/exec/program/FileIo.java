package dev.solverkit.exec.program;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.util.List;
import java.util.stream.Stream;

/** Where a program reads its input and writes its output: {@code stdin} and {@code stdout}, or files in its folder. */
public record FileIo(String input, String output) {
    public static final FileIo STANDARD = new FileIo("stdin", "stdout");

    /** Also accepts an empty name for a standard stream, which is how options and Polygon's files say it. */
    public FileIo {
        input = input.isEmpty() ? "stdin" : input;
        output = output.isEmpty() ? "stdout" : output;
        for (String name : List.of(input, output)) {
            if (!name.matches("[^/\\\\:\\p{Cntrl}]{1,200}") || name.matches("\\.\\.?")) {
                throw new UsageException("a program's input and output must be plain file names, but one is \""
                        + Text.clip(name, 60) + "\"");
            }
        }
    }

    /** Returns the names of the files, leaving out the standard streams. */
    public List<String> files() {
        return Stream.concat(
                        readsFile() ? Stream.of(input) : Stream.empty(),
                        writesFile() ? Stream.of(output) : Stream.empty())
                .toList();
    }

    public boolean readsFile() {
        return !input.equals("stdin");
    }

    public boolean writesFile() {
        return !output.equals("stdout");
    }
}
