package dev.solverkit.core.validation;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.worker.Reply;
import dev.solverkit.inputs.choice.InputText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Asks input validators, or a plugin's brute force, whether inputs are legal. With no validator, every input is legal.
 * Not safe for threads.
 */
public final class InputValidators implements Closeable {
    public enum Outcome {
        LEGAL,
        ILLEGAL,
        /** The validator ran out of time or memory, or found the input too large. */
        UNDECIDED
    }

    private final List<BuiltValidator> programs;
    private final List<Runner> runners = new ArrayList<>();
    private final Path spare;
    private @Nullable String lastLegal;

    public InputValidators(List<BuiltValidator> programs, Path files) throws IOException {
        this.programs = programs;
        spare = files.resolve("input");
        for (BuiltValidator program : programs) {
            runners.add(program.helper().open());
        }
    }

    public boolean exists() {
        return !programs.isEmpty();
    }

    public String name() {
        return programs.stream().map(program -> program.helper().name()).collect(joining(" and "));
    }

    /**
     * Checks a candidate input, possibly in a warm process. If a warm process wrongly rejects, only that candidate is
     * lost.
     */
    public Outcome checkQuickly(String text) throws IOException {
        if (!exists() || hasJustAccepted(text)) {
            return Outcome.LEGAL;
        }
        Content input = Spool.of(InputText.encode(text), spare);
        Outcome legality = Outcome.LEGAL;
        for (int index = 0; index < programs.size() && legality == Outcome.LEGAL; index++) {
            BuiltValidator program = programs.get(index);
            legality =
                    runners.get(index).attempt(input, program.arguments(), run -> legality(run, program), any -> true);
        }
        lastLegal = legality == Outcome.LEGAL ? text : null;
        return legality;
    }

    public boolean accepts(String text) throws IOException {
        return checkQuickly(text) == Outcome.LEGAL;
    }

    /**
     * Asks real processes, which is required before a solution is blamed. Returns the first validator's rejection, if
     * there is one.
     */
    public Optional<NoVerdictException> rejection(String text) throws IOException {
        Content input = Spool.of(InputText.encode(text), spare);
        lastLegal = exists() ? text : null;
        for (int index = 0; index < programs.size(); index++) {
            BuiltValidator program = programs.get(index);
            // A plugin that cannot decide would do no better from a fresh start.
            Execution real = runners.get(index)
                    .attempt(
                            input, program.arguments(), run -> run, run -> legality(run, program) == Outcome.UNDECIDED);
            lastLegal = legality(real, program) == Outcome.LEGAL ? lastLegal : null;
            if (legality(real, program) == Outcome.ILLEGAL) {
                return Optional.of(new NoVerdictException(
                        program.helper().name() + " " + (real.failed() ? real.message() : "ended with exit code 0"),
                        Text.clip((real.detail() + "\n" + real.output().text()).strip(), 2000)));
            }
        }
        return Optional.empty();
    }

    /** Returns a rejection's message, followed by the last line that the validator printed. */
    public static String inOneLine(NoVerdictException rejection) {
        return rejection.getMessage()
                + rejection
                        .detail()
                        .lines()
                        .reduce((first, last) -> last)
                        .map(reason -> ": " + reason)
                        .orElse("");
    }

    /** Tells whether real processes accept an input. */
    public boolean confirms(String text) throws IOException {
        return !exists() || (rejection(text).isEmpty() && hasJustAccepted(text));
    }

    /** Tells whether this input was the last one checked, and was legal. */
    public boolean hasJustAccepted(String text) {
        return text.equals(lastLegal);
    }

    @Override
    public void close() throws IOException {
        Workers.closeAll(runners);
    }

    private static Outcome legality(Execution execution, BuiltValidator program) {
        if (program.source().valid().contains(execution.exitCode())) {
            return Outcome.LEGAL;
        }
        return (execution.verdict() == Verdict.RTE || !execution.failed()) && execution.exitCode() != Reply.TOO_LARGE
                ? Outcome.ILLEGAL
                : Outcome.UNDECIDED;
    }
}
