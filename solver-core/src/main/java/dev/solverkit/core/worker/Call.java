package dev.solverkit.core.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.api.Checker;
import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.Solver;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.choice.Recipe;
import dev.solverkit.core.choice.RecordedChoices;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Spool;
import dev.solverkit.core.data.Tail;
import dev.solverkit.core.plugin.Crash;
import dev.solverkit.core.plugin.Invocation;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Carries out one {@link Request} inside the worker, on the solver's thread. */
final class Call {
    private final Request request;
    private final Spool output;
    private final PrintWriter out;
    private final Tail debug = new Tail();
    private final List<InputStream> streams = new ArrayList<>();
    private final List<Input> inputs = new ArrayList<>();

    Call(Request request, Spool output) {
        this.request = request;
        this.output = output;
        out = Invocation.answerWriter(new BufferedWriter(new OutputStreamWriter(output, UTF_8), 1024));
    }

    Reply run(Class<? extends Solver> type, PrintStream standardError, BooleanSupplier threadsAreLeft) {
        try {
            for (Content argument : request.arguments()) {
                streams.add(argument.open());
            }
            Invocation invocation = new Invocation(type, debugOutput(standardError));
            Invocation.Ending ending = invocation.call(this::perform);
            for (InputStream stream : streams) {
                stream.close();
            }
            Content content = finishOutput();
            return reply(ending, content, content.isEmpty() ? invocation.hint() : "", threadsAreLeft.getAsBoolean());
        } catch (IOException e) {
            return new Reply(Verdict.JE, "cannot use a temporary file: " + Text.reason(e), Content.EMPTY, "", "", true);
        }
    }

    private void perform(Solver solver) throws IOException {
        if (request.task() == Task.GENERATE) {
            RecordedChoices.generate((Verifiable) solver, Recipe.decode(streams.get(0)))
                    .writeTo(output);
            return;
        }
        streams.forEach(stream -> inputs.add(Input.of(stream)));
        if (request.task() == Task.CHECK) {
            ((Checker) solver).check(inputs.get(0), inputs.get(1), inputs.get(2));
            inputs.get(1).expectEnd();
        } else if (request.task() == Task.SOLVE) {
            solver.solve(inputs.get(0), out);
        } else {
            ((Verifiable) solver).bruteForce(inputs.get(0), out);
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

    private Reply reply(Invocation.Ending ending, Content content, String hint, boolean leftThreads) {
        String errors = debug.text();
        if (output.overflowed()) {
            return new Reply(Verdict.OLE, "", content, errors, "", true);
        }
        if (ending instanceof Invocation.Ending.Refused refused) {
            String reason = String.valueOf(refused.reason().getMessage());
            return request.task() == Task.CHECK
                            && refused.reason() instanceof InputException fault
                            && fault.isFrom(inputs.get(1))
                    ? new Reply(Verdict.WA, reason, content, errors, "", leftThreads)
                    : new Reply(Verdict.RTE, "refused the input: " + reason, content, errors, "", leftThreads);
        }
        if (ending instanceof Invocation.Ending.Crashed crashed) {
            Crash crash = Crash.of(crashed.thrown());
            return crashed.thrown() instanceof OutOfMemoryError
                    ? new Reply(Verdict.MLE, "", content, errors, "", true)
                    : new Reply(
                            Verdict.RTE,
                            "threw " + crash.summary(),
                            content,
                            (errors + "\n" + crash.trace()).strip(),
                            "",
                            leftThreads);
        }
        return new Reply(Verdict.AC, "", content, errors, hint, leftThreads);
    }

    /** The reply carries the solver's debugging output. The real stream gets it too, in case there is no reply. */
    private OutputStream debugOutput(PrintStream standardError) {
        return new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                debug.write(bytes, offset, length);
                standardError.write(bytes, offset, length);
                standardError.flush();
            }
        };
    }
}
