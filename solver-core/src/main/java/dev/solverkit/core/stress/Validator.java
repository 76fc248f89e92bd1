package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.worker.Reply;
import dev.solverkit.inputs.choice.InputText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Asks an input validator, or a plugin's brute force, whether inputs are legal. For one thread. */
final class Validator implements Closeable {

    enum Legality {
        LEGAL,
        ILLEGAL,
        /** The input is too much for the validator. */
        UNDECIDED
    }

    private final String name;
    private final Runner runner;
    private final Path spare;
    private String lastLegal = "";

    Validator(BuiltHelper program, Path files) throws IOException {
        name = program.name();
        runner = program.open();
        spare = files.resolve("input");
    }

    /** Is for candidates. A warm process may confirm one, and if it errs the other way that only loses the candidate. */
    Legality glance(String text) throws IOException {
        if (hasJustAccepted(text)) {
            return Legality.LEGAL;
        }
        Content input = Spool.of(InputText.encode(text), spare);
        Legality legality = legality(runner.attempt(input, any -> true));
        lastLegal = legality == Legality.LEGAL ? text : "";
        return legality;
    }

    /** Asks a real process, as is due before anyone is blamed. Returns how it rejects the input, if it does. */
    Optional<NoVerdictException> rejection(String text) throws IOException {
        Content input = Spool.of(InputText.encode(text), spare);
        // What is too much for a plugin would be no less from a fresh start.
        Execution real = runner.attempt(input, run -> legality(run) == Legality.UNDECIDED);
        lastLegal = legality(real) == Legality.LEGAL ? text : "";
        return legality(real) == Legality.ILLEGAL
                ? Optional.of(new NoVerdictException(
                        name + " " + real.message(),
                        Text.clip((real.detail() + "\n" + real.output().text()).strip(), 2000)))
                : Optional.empty();
    }

    /** Tells whether this is the input that it was last asked about, and was legal. */
    boolean hasJustAccepted(String text) {
        return text.equals(lastLegal);
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }

    private static Legality legality(Execution execution) {
        if (Helpers.LEGAL_INPUT.contains(execution.exitCode())) {
            return Legality.LEGAL;
        }
        return execution.verdict() == Verdict.RTE && execution.exitCode() != Reply.TOO_LARGE
                ? Legality.ILLEGAL
                : Legality.UNDECIDED;
    }
}
