package dev.solverkit.cli;

import dev.solverkit.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a problem's statement. */
public final class StatementOption {
    @Option(
            names = "--statement",
            paramLabel = "FILE",
            description =
                    "The statement, for its samples, limits and bounds. By default statement.* or problem.* beside a source.")
    @Nullable
    Path file;

    public void applyTo(Job job) {
        Optional.ofNullable(file).ifPresent(job::statement);
    }

    /** Returns this option as it was given. */
    public List<String> words() {
        return file == null ? List.of() : List.of("--statement", file.toString());
    }
}
