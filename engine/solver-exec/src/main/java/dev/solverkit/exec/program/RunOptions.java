package dev.solverkit.exec.program;

import dev.solverkit.core.Limits;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The conditions under which a program runs.
 *
 * @param testFiles the real paths that it must not read, nor then the files of any other program of the run. A checker has none
 * @param environment variables to set for it
 * @param exchange a folder in which it gets files and may leave some
 */
public record RunOptions(
        Limits limits,
        FileIo io,
        RunPurpose purpose,
        Optional<Set<Path>> testFiles,
        Map<String, String> environment,
        Optional<Path> exchange) {
    /** For a program that may read anything. */
    public static RunOptions of(Limits limits) {
        return new RunOptions(limits, FileIo.STANDARD, RunPurpose.HELP, Optional.empty(), Map.of(), Optional.empty());
    }

    public RunOptions with(RunPurpose other) {
        return new RunOptions(limits, io, other, testFiles, environment, exchange);
    }

    public RunOptions with(Limits other) {
        return new RunOptions(other, io, purpose, testFiles, environment, exchange);
    }

    public RunOptions with(FileIo other) {
        return new RunOptions(limits, other, purpose, testFiles, environment, exchange);
    }

    public RunOptions exchanging(Path folder, Map<String, String> variables) {
        return new RunOptions(limits, io, purpose, testFiles, variables, Optional.of(folder));
    }
}
