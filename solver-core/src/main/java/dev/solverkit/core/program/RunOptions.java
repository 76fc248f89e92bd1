package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The conditions under which a program runs.
 *
 * @param testFiles the files that it must not be able to reach from its folder
 * @param environment variables to set for it
 */
public record RunOptions(Limits limits, FileIo io, Supplier<Set<Path>> testFiles, Map<String, String> environment) {
    public static RunOptions of(Limits limits) {
        return new RunOptions(limits, FileIo.STANDARD, Set::of, Map.of());
    }
}
