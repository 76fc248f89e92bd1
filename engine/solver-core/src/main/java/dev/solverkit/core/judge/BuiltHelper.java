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

/** A program that judging relies on, built. */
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

    /** Returns it for messages, such as "the generator gen.py". */
    public String name() {
        return name;
    }

    /** Tells whether it is a solver's method. That gets no seed, and an empty answer of it is meant as one. */
    public boolean isMethod() {
        return built instanceof BuiltPlugin;
    }

    public Build.Built built() {
        return built;
    }

    /** Returns it with another time limit. */
    public BuiltHelper within(long millis) {
        return new BuiltHelper(name, built, options.with(Limits.ofTime(millis).orElse(options.limits())), scratch);
    }

    /** Returns it as one that writes its output to a file. */
    public BuiltHelper writing(String file) {
        return new BuiltHelper(name, built, options.with(new FileIo("", file)), scratch);
    }

    /** Opens it for one thread. */
    public Runner open() throws IOException {
        return built.open(options, scratch);
    }

    /** The same, with a folder that it may use and some variables. */
    public Runner open(Path exchange, Map<String, String> variables) throws IOException {
        return built.open(options.exchanging(exchange, variables), scratch);
    }

    /** Opens it for the thread of another helper's runner, and in the same process if it can. */
    public Runner openBeside(Optional<Runner> other) throws IOException {
        Optional<Runner> shared = other.flatMap(built::openBeside);
        return shared.isPresent() ? shared.get() : open();
    }
}
