package dev.solverkit.runner.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.cli.NamesSolver;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.UsageException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The solver's id and where its input comes from: the values, the file, or else standard input. */
final class OneInput {
    @Parameters(index = "0", paramLabel = "SOLVER", description = "An id or a source file.")
    @NamesSolver
    String id;

    @Parameters(
            index = "1..*",
            paramLabel = "VALUE",
            description = "The input. Without values or a file, standard input is read.")
    List<String> values = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", description = "Read the input from this UTF-8 file.")
    @Nullable
    Path file;

    /** Returns the prefix for a message about the input, which is the file's name if there is one. */
    String place() {
        return readsFile() ? file + ": " : "";
    }

    InputStream open(Terminal terminal) {
        if (!values.isEmpty() && file != null) {
            throw new UsageException("give the input either as values or with --input");
        } else if (!values.isEmpty()) {
            return new ByteArrayInputStream(String.join(" ", values).getBytes(UTF_8));
        }
        if (file != null && readsFile()) {
            try {
                return terminal.reading(Files.newInputStream(file), file.toString());
            } catch (IOException e) {
                throw new UsageException("cannot read " + file, e);
            }
        }
        if (terminal.isTerminal(0)) {
            terminal.error("type the input, then " + (File.separatorChar == '/' ? "Ctrl-D" : "Ctrl-Z and Enter"));
        }
        return terminal.in();
    }

    boolean isStandardInput() {
        return values.isEmpty() && !readsFile();
    }

    private boolean readsFile() {
        return file != null && !file.toString().equals("-");
    }
}
