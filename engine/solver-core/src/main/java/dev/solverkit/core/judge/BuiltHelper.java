package dev.solverkit.core.judge;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.warm.BuiltPlugin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** A built program that judging relies on, such as a generator, a reference or an input validator. */
public final class BuiltHelper {
    private final String name;
    private final Build.Built built;
    private final RunOptions options;
    private final Scratch scratch;

    BuiltHelper(String name, Build.Built built, RunOptions options, Scratch scratch) {
        this.name = name;
        this.built = built;
        this.options = options;
        this.scratch = scratch;
    }

    /** Returns the helper's name for messages, such as "the generator gen.py". */
    public String name() {
        return name;
    }

    /**
     * Tells whether the helper is a solver's method. A method gets no seed argument, and its empty output is a real
     * answer.
     */
    public boolean isMethod() {
        return built instanceof BuiltPlugin;
    }

    public Build.Built built() {
        return built;
    }

    /** Returns this helper with another time limit. */
    public BuiltHelper within(long millis) {
        return new BuiltHelper(name, built, options.with(Limits.ofTime(millis).orElse(options.limits())), scratch);
    }

    /** Returns this helper with its output read from a file that it writes. */
    public BuiltHelper writing(String file) {
        return new BuiltHelper(name, built, options.with(new FileIo("stdin", file)), scratch);
    }

    /** Opens a runner for one thread. */
    public Runner open() throws IOException {
        return built.open(options, scratch);
    }

    /** Opens a runner that may also use a folder, and gets some environment variables. */
    public Runner open(Path exchange, Map<String, String> variables) throws IOException {
        return built.open(options.exchanging(exchange, variables), scratch);
    }

    /**
     * Opens a runner for the thread that uses another helper's runner. Two methods of a plugin then share one process.
     */
    public Runner openBeside(Optional<Runner> other) throws IOException {
        Optional<Runner> shared = other.flatMap(built::openBeside);
        return shared.isPresent() ? shared.get() : open();
    }
}
