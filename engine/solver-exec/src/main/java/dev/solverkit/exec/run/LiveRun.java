package dev.solverkit.exec.run;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Runs a program on an input that arrives while it runs, as when a person plays the judge of an interactive problem. */
public final class LiveRun {
    private LiveRun() {}

    /** Tells whether the program is a process, and not one that SolverKit interprets itself. */
    public static boolean isPossible(Runner program) {
        return program instanceof ProcessRunner;
    }

    /** Passes the input on as it comes, and the output as the program flushes it. The result has no output. */
    public static Execution of(Runner program, InputStream input, OutputStream output) throws IOException {
        ProcessRun run = ((ProcessRunner) program).startWithPipe(List.of(), output);
        // A read from a terminal cannot be interrupted, so this thread may outlast the program.
        Thread typing = new Thread(() -> relay(input, run.running().input()), "solver input");
        typing.setDaemon(true);
        typing.start();
        Running.Ending ending =
                run.running().finish(usage -> run.breach(usage, 0).isPresent());
        Optional<Usage.Breach> breach = run.breach(ending.usage(), 0);
        return breach.isPresent()
                ? Execution.stopped(breach.get(), ending.usage(), Content.EMPTY, run.errors())
                : run.ended(ending, Content.EMPTY);
    }

    private static void relay(InputStream from, OutputStream to) {
        byte[] buffer = new byte[8192];
        try (to) {
            for (int count; (count = from.read(buffer, 0, buffer.length)) >= 0; ) {
                to.write(buffer, 0, count);
                to.flush();
            }
        } catch (IOException | UsageException e) {
            // The program has ended, or gets the end of its input.
        }
    }
}
