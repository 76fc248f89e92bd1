package dev.solverkit.exec.program;

import dev.solverkit.core.Limits;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The conditions under which a program runs.
 *
 * @param testFiles the real paths that the program must not read. If present, the files of the run's other programs are
 *     hidden too. It is empty for a checker, which may read anything
 * @param environment variables to set for the program
 * @param exchange a folder in which the program is given files and may write some
 */
public record RunOptions(
        Limits limits,
        FileIo io,
        RunPurpose purpose,
        Optional<Set<Path>> testFiles,
        Map<String, String> environment,
        Optional<Path> exchange) {
    /** Returns the options for a helper, which may read anything. */
    public static RunOptions of(Limits limits) {
        return new RunOptions(limits, FileIo.STANDARD, RunPurpose.HELPER, Optional.empty(), Map.of(), Optional.empty());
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
