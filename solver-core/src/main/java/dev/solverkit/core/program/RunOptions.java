package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The conditions under which a program runs.
 *
 * @param testFiles the files that it must not be able to reach from its folder
 */
public record RunOptions(Limits limits, FileIo io, Supplier<Set<Path>> testFiles) {
    public static RunOptions of(Limits limits) {
        return new RunOptions(limits, FileIo.STANDARD, Set::of);
    }
}
