package dev.solverkit.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.inject.ProvisionException;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.program.CompileError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Turns a command's result or exception into a message and an exit code. */
public final class ErrorHandler {
    public static final String SOLVERKIT = "SolverKit itself";

    private final Terminal terminal;
    private boolean hasReportedLostOutput;

    public ErrorHandler(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs an action. An unexpected exception is reported as a failure of the culprit. */
    public ExitCode run(Action action, String culprit) {
        ExitCode code = attempt(action, culprit);
        terminal.out().flush();
        Optional<String> fault = terminal.outputFault();
        if (fault.isEmpty()) {
            return code;
        } else if (!hasReportedLostOutput) {
            hasReportedLostOutput = true;
            fail(ExitCode.BAD_CALL, "cannot write the output: " + fault.get(), "");
        }
        return ExitCode.BAD_CALL;
    }

    private ExitCode attempt(Action action, String culprit) {
        try {
            return requireNonNull(unwrapped(action), "it returned no exit code");
        } catch (Terminal.OutputLost e) {
            return ExitCode.OK;
        } catch (UsageException | InvalidPathException e) {
            return fail(ExitCode.BAD_CALL, new FlagAdvisor().describe(e), "");
        } catch (SolverCrashed e) {
            return fail(ExitCode.SOLVER_FAILED, e.getMessage(), e.trace());
        } catch (CompileError.Thrown e) {
            return fail(ExitCode.SOLVER_FAILED, e.getMessage(), e.error().compilerOutput());
        } catch (NoVerdictException e) {
            return fail(ExitCode.NO_VERDICT, e.getMessage(), e.detail());
        } catch (IOException e) {
            return cannotGoOn(e, culprit);
        } catch (UncheckedIOException e) {
            return cannotGoOn(requireNonNull(e.getCause()), culprit);
        } catch (OutOfMemoryError e) {
            return fail(ExitCode.NO_VERDICT, "SolverKit " + SolverCrashed.OUT_OF_MEMORY, "");
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            // An uncaught exception would end the JVM with exit code 1, which blames the solver.
            String trace = Arrays.stream(e.getStackTrace())
                    .limit(5)
                    .map(frame -> "at " + frame)
                    .collect(joining("\n"));
            return fail(ExitCode.NO_VERDICT, culprit + " failed: " + e, trace);
        }
    }

    /** Guice wraps the exception of a service that is made on first use, such as the toolchain. */
    private static ExitCode unwrapped(Action action) throws IOException {
        try {
            return action.run();
        } catch (ProvisionException e) {
            throw e.getCause() instanceof UsageException cause ? cause : e;
        }
    }

    private ExitCode cannotGoOn(IOException e, String culprit) {
        String file = e instanceof FileSystemException fault && fault.getFile() != null ? fault.getFile() + ": " : "";
        return fail(
                ExitCode.NO_VERDICT,
                (culprit.equals(SOLVERKIT) ? "" : culprit + " ") + "cannot go on: " + file + Text.reason(e),
                "");
    }

    private ExitCode fail(ExitCode code, @Nullable String message, String detail) {
        if (Cleanup.isEnding()) {
            throw new CancellationException();
        }
        terminal.error(String.valueOf(message));
        terminal.errorDetail(detail);
        return code;
    }
}
