package dev.solverkit.exec.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.InputGenerator;
import dev.solverkit.api.Solver;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.BulkOutput;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.plugin.Crash;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.plugin.TestsFormat;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.inputs.choice.DrawnRandom;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Carries out one {@link Request} inside the worker, on the solver's thread. */
final class Call {
    private final Request request;
    private final TestsFormat format;
    private final Spool output;
    private final PrintWriter out;
    private final Tail debug = new Tail();
    private final List<InputStream> streams = new ArrayList<>();
    private final List<Input> inputs = new ArrayList<>();

    Call(Request request, boolean multiTest, Spool output) {
        format = TestsFormat.of(multiTest);
        this.request = request;
        this.output = output;
        out = Invocation.answerWriter(new BufferedWriter(new OutputStreamWriter(output, UTF_8), 1024));
    }

    Reply run(Class<?> type, PrintStream standardError, BooleanSupplier hasLeftSomething) {
        try {
            for (Content argument : request.arguments()) {
                streams.add(argument.open());
            }
            Invocation invocation = new Invocation(debugOutput(standardError));
            Invocation.Ending ending;
            if (request.task() == Task.MAIN) {
                ending = invocation.run(type, () -> callMain(type));
                DrawnRandom.finish();
            } else {
                ending = invocation.call(type, this::perform);
            }
            for (InputStream stream : streams) {
                stream.close();
            }
            Content content = finishOutput();
            Execution.Outcome outcome = outcome(ending);
            Optional<String> hint = content.isEmpty() ? invocation.hint() : Optional.empty();
            boolean needsNewWorker = hasLeftSomething.getAsBoolean()
                    || outcome.verdict() == Verdict.OLE
                    || outcome.verdict() == Verdict.MLE;
            return new Reply(
                    outcome,
                    content,
                    new Execution.Diagnostics(errors(ending), hint, Optional.empty()),
                    needsNewWorker,
                    Optional.empty());
        } catch (IOException e) {
            Execution.Outcome outcome = Execution.Outcome.failure(
                    Verdict.JE, "cannot use a temporary file: " + Text.reason(e), Execution.NO_EXIT_CODE);
            return new Reply(outcome, Content.EMPTY, Execution.Diagnostics.NONE, true, Optional.empty());
        }
    }

    /**
     * Calls a main method with streams buffered as in a new JVM, so output that the program forgets to flush is lost
     * here too.
     */
    private void callMain(Class<?> type) throws IOException, ReflectiveOperationException {
        System.setIn(new BufferedInputStream(streams.get(0)));
        System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, UTF_8));
        String[] words = new String(streams.get(1).readAllBytes(), UTF_8).split("\0", -1);
        Method main = type.getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOf(words, words.length - 1));
    }

    private static String describeOutcome(Explanation explanation) {
        if (explanation.outcome() == null) {
            return "";
        }
        return switch (explanation.outcome()) {
            case WIN ->
                "the first player wins"
                        + explanation.winningMoves().stream()
                                .limit(1)
                                .map(move -> " by: " + move)
                                .collect(joining());
            case LOSS -> "the first player loses, since no move wins or draws";
            case DRAW -> "neither player can force a win";
        };
    }

    private void perform(Solver solver) throws IOException {
        if (request.task() == Task.GENERATE || request.task() == Task.BACKWARDS) {
            Recipe recipe = Recipe.decode(streams.get(0).readAllBytes());
            if (request.task() == Task.GENERATE) {
                RecordedChoices.generate(
                        ((InputGenerator) solver)::generate, format == TestsFormat.MANY_TESTS, recipe, output);
            } else {
                RecordedChoices.generate(choices -> SolverReads.input(solver, format, choices), false, recipe, output);
            }
            return;
        }
        streams.forEach(stream -> inputs.add(Input.of(stream)));
        if (request.task() == Task.CHECK) {
            format.check(solver, inputs.get(0), inputs.get(1), inputs.get(2));
        } else if (request.task() == Task.EXPLAIN) {
            out.print(format.explain(solver, inputs.get(0)).stream()
                    .map(Call::describeOutcome)
                    .collect(joining("\n")));
        } else if (request.task() == Task.GRUNDY) {
            format.printGrundyValues(solver, inputs.get(0), out);
        } else if (request.task() == Task.SOLVE) {
            format.solve(solver, inputs.get(0), out);
        } else {
            format.bruteForce(solver, inputs.get(0), out);
        }
    }

    private Content finishOutput() throws IOException {
        try {
            out.flush();
        } catch (Spool.Overflow e) {
            // The spool has recorded the overflow.
        }
        return output.finish();
    }

    private Execution.Outcome outcome(Invocation.Ending ending) {
        if (output.overflowed()) {
            return Execution.Outcome.failure(Verdict.OLE, "printed too much", Execution.NO_EXIT_CODE);
        } else if (ending instanceof Invocation.Ending.Refused refused) {
            RuntimeException reason = refused.reason();
            int code = reason instanceof InputException ? Reply.ILLEGAL_INPUT : Reply.TOO_LARGE;
            return request.task() == Task.CHECK && reason instanceof InputException fault && fault.isFrom(inputs.get(1))
                    ? Execution.Outcome.failure(Verdict.WA, String.valueOf(reason.getMessage()), code)
                    : Execution.Outcome.failure(Verdict.RTE, "refused the input: " + reason.getMessage(), code);
        } else if (ending instanceof Invocation.Ending.Crashed crashed) {
            Crash crash = Crash.of(crashed.thrown());
            return new Execution.Outcome(
                    crashed.thrown() instanceof OutOfMemoryError ? Verdict.MLE : Verdict.RTE,
                    "threw " + crash.summary(),
                    Optional.of(Execution.Cause.thrown(crash.type())),
                    Execution.NO_EXIT_CODE);
        }
        return Execution.Outcome.success(0);
    }

    /** Returns the solver's debugging output, and the stack trace if it crashed. */
    private String errors(Invocation.Ending ending) {
        return ending instanceof Invocation.Ending.Crashed crashed && !output.overflowed()
                ? (debug.text() + "\n" + Crash.of(crashed.thrown()).trace()).strip()
                : debug.text();
    }

    /**
     * The reply carries the solver's debugging output. Standard error gets a copy, in case the worker dies before it
     * replies.
     */
    private OutputStream debugOutput(PrintStream standardError) {
        return new BulkOutput() {

            @Override
            public void write(byte[] bytes, int offset, int length) {
                debug.write(bytes, offset, length);
                standardError.write(bytes, offset, length);
                standardError.flush();
            }
        };
    }
}
