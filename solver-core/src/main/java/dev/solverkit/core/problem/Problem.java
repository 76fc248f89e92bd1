package dev.solverkit.core.problem;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.process.Platform;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What a program is judged by. It comes from a plugin, loose files, a package or options, or from several of them, each
 * of which leaves the rest to the next.
 */
public record Problem(Suite tests, Rules rules, Helpers helpers) implements Closeable {
    public static final Problem UNSTATED = of(Suite.EMPTY, Rules.UNSTATED);

    public static Problem of(Suite tests, Rules rules) {
        return new Problem(tests, rules, Helpers.NONE);
    }

    /**
     * Reads a folder, a zip, one case's file, or a file of Competitive Companion or CPH.
     *
     * @throws UsageException if it has no cases, or needs something that we cannot do
     */
    public static Problem read(Path path) throws IOException {
        return read(path, Platform.current());
    }

    /** The same. A package may have to run its generators on the platform. */
    public static Problem read(Path path, Platform platform) throws IOException {
        if (!Files.exists(path)) {
            throw new UsageException("cannot read " + path + ": no such file or folder");
        }
        Problem problem = Layouts.read(path, platform);
        if (problem.tests().cases().isEmpty()) {
            problem.close();
            throw new UsageException(
                    "no test cases in " + path + ". Name them 1.in and 1.out, or see docs/test-data.md");
        }
        return problem;
    }

    /** Takes from another what this one does not have. */
    public Problem orElse(Problem other) {
        return new Problem(
                tests.cases().isEmpty() ? other.tests : tests,
                rules.orElse(other.rules),
                helpers.orElse(other.helpers));
    }

    @Override
    public void close() throws IOException {
        tests.files().close();
    }
}
