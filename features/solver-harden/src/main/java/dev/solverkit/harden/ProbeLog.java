package dev.solverkit.harden;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.harden.code.Probes;
import dev.solverkit.harden.code.Syntax;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The file in which a program with {@link Probes} records what it does. Not thread-safe. */
final class ProbeLog {
    private final BuiltProblem problem;
    private final Path folder;

    ProbeLog(BuiltProblem problem) throws IOException {
        this.problem = problem;
        folder = problem.scratch().newFolder();
    }

    Path file() {
        return folder.resolve("log");
    }

    /** Opens a runner for a program that may write to the log. */
    Runner open(Program program, Build.Built built, FileIo io) throws IOException {
        return problem.helper("copy", program, built, io).open(folder, Map.of());
    }

    /**
     * Runs a program with probes. Java gets a new process, since a warm JVM may remember what the probes have seen. Any
     * other warm run is a fork, which remembers nothing.
     */
    static Execution run(Runner runner, Syntax syntax, Content input, List<String> arguments) throws IOException {
        return syntax == Syntax.JAVA
                ? runner.run(input, arguments)
                : runner.attempt(input, arguments, run -> run, any -> true);
    }

    /**
     * Returns the numbers on each line that was written since the last call. It drops the partial line that a stopped
     * run may leave.
     */
    List<List<BigInteger>> take() throws IOException {
        String text = Files.exists(file()) ? Text.decode(Files.readAllBytes(file())) : "";
        Files.deleteIfExists(file());
        return text.substring(0, text.lastIndexOf('\n') + 1)
                .lines()
                .map(line -> Stream.of(line.split(" ")).map(BigInteger::new).toList())
                .toList();
    }
}
