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
import dev.solverkit.exec.plugin.TestsFormat;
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
            return reply(ending, content, content.isEmpty() ? invocation.hint() : "", hasLeftSomething.getAsBoolean());
        } catch (IOException e) {
            return new Reply(
                    Verdict.JE,
                    "cannot use a temporary file: " + Text.reason(e),
                    "",
                    Content.EMPTY,
                    "",
                    "",
                    true,
                    -1,
                    0,
                    0);
        }
    }

    /** Its streams are made as a JVM makes them, so what it forgets to flush is lost here too. */
    private void callMain(Class<?> type) throws IOException, ReflectiveOperationException {
        System.setIn(new BufferedInputStream(streams.get(0)));
        System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, UTF_8));
        String[] words = new String(streams.get(1).readAllBytes(), UTF_8).split("\0", -1);
        Method main = type.getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) Arrays.copyOf(words, words.length - 1));
    }

    private static String refutation(Explanation explanation) {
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
                    .map(Call::refutation)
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
            // The spool remembers it.
        }
        return output.finish();
    }

    private Reply reply(Invocation.Ending ending, Content content, String hint, boolean leftSomething) {
        Verdict verdict = Verdict.RTE;
        String message = "";
        String thrown = "";
        String errors = debug.text();
        int exitCode = -1;
        if (output.overflowed()) {
            verdict = Verdict.OLE;
        } else if (ending instanceof Invocation.Ending.Refused refused) {
            boolean wrongOutput = request.task() == Task.CHECK
                    && refused.reason() instanceof InputException fault
                    && fault.isFrom(inputs.get(1));
            verdict = wrongOutput ? Verdict.WA : Verdict.RTE;
            message = (wrongOutput ? "" : "refused the input: ")
                    + refused.reason().getMessage();
            exitCode = refused.reason() instanceof InputException ? Reply.ILLEGAL_INPUT : Reply.TOO_LARGE;
        } else if (ending instanceof Invocation.Ending.Crashed crashed) {
            Crash crash = Crash.of(crashed.thrown());
            verdict = crashed.thrown() instanceof OutOfMemoryError ? Verdict.MLE : Verdict.RTE;
            thrown = crash.type();
            message = "threw " + crash.summary();
            errors = (errors + "\n" + crash.trace()).strip();
        } else {
            verdict = Verdict.AC;
            exitCode = 0;
        }
        boolean unfit = leftSomething || verdict == Verdict.OLE || verdict == Verdict.MLE;
        return new Reply(verdict, message, thrown, content, errors, hint, unfit, exitCode, 0, 0);
    }

    /** The reply carries the solver's debugging output. The real stream gets it too, in case there is no reply. */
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
