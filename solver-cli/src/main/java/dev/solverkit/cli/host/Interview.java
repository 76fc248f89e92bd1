package dev.solverkit.cli.host;

import dev.solverkit.api.InputException;
import dev.solverkit.api.Solver;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks a solver about many inputs, and sees to it that what one leaves in a static field does not change the answer to
 * another. Loading the classes anew for each would be a thousand times as slow, and would empty an honest cache. So once
 * there are {@link Leftovers}, inputs are also answered by new classes, as far as a share of the time allows.
 */
public final class Interview {
    /** What to ask about one input. It may be asked twice. */
    public interface Question {
        void ask(Solver solver, PrintWriter out) throws IOException;
    }

    private record Reply(String text, @Nullable RuntimeException failure) {
        boolean agreesWith(Reply other) {
            return failure == null
                    ? other.failure == null && text.equals(other.text)
                    : failure.getClass().isInstance(other.failure);
        }
    }

    /** Leftovers are looked for before each of this many inputs. */
    private static final int FIRST_LOOKS = 1024;

    private static final int LOOK_EVERY = 8192;

    /** Checking may take this long, and a tenth of the time on top. */
    private static final long FREE_NANOS = 500_000_000;

    private final SolverHost.Calls calls;
    private final PluginSolver solver;
    private final Muffler debug;
    private final Leftovers leftovers;
    private final long start = System.nanoTime();
    private long checkingNanos;
    private long inputs;
    private boolean hasLeftovers;
    private boolean allChecked = true;
    private boolean answersAlone;

    Interview(SolverHost.Calls calls, PluginSolver solver, Muffler debug) {
        this.debug = debug;
        this.calls = calls;
        this.solver = solver;
        leftovers = new Leftovers(solver);
    }

    /**
     * Prints the answer, or throws as {@link SolverHost.Calls#call} does.
     *
     * @throws UsageException if an earlier answer may have been wrong
     */
    public void answer(Question question, PrintWriter out) {
        if (answersAlone) {
            calls.callAlone(instance -> question.ask(instance, out));
        } else if (isToBeChecked()) {
            Reply reply = checked(question);
            if (reply.failure() != null) {
                throw reply.failure();
            }
            out.write(reply.text());
        } else {
            unchecked(question, out);
        }
    }

    /** A crash is always checked, since it blames the solver. */
    private void unchecked(Question question, PrintWriter out) {
        try {
            calls.call(instance -> question.ask(instance, out));
        } catch (SolverHost.Crashed e) {
            if (inputs > 1
                    && (hasLeftovers || !checking(leftovers::find).isEmpty())
                    && !new Reply("", e).agreesWith(alone(question))) {
                throw dependsOnEarlierInputs();
            }
            throw e;
        }
    }

    private boolean isToBeChecked() {
        if (inputs++ == 0) {
            return false;
        }
        if ((!hasLeftovers && inputs > FIRST_LOOKS && inputs % LOOK_EVERY != 0)
                || checkingNanos > FREE_NANOS + (System.nanoTime() - start) / 10) {
            allChecked = false;
            return false;
        }
        hasLeftovers = hasLeftovers || !checking(leftovers::find).isEmpty();
        return hasLeftovers;
    }

    private Reply checked(Question question) {
        Reply reply = reply(question, calls::call);
        Reply alone = alone(question);
        answersAlone = !reply.agreesWith(alone);
        if (answersAlone && !allChecked) {
            throw dependsOnEarlierInputs();
        }
        return answersAlone ? alone : reply;
    }

    private Reply alone(Question question) {
        return checking(() -> reply(question, calls::callAlone));
    }

    private UsageException dependsOnEarlierInputs() {
        return new UsageException(solver.id() + " answers differently after other inputs than alone, so earlier answers"
                + " may be wrong. Reset its static fields for each input: "
                + Text.clip(String.join(", ", checking(leftovers::find)), 200));
    }

    private static Reply reply(Question question, Consumer<Invocation.Work> caller) {
        StringWriter text = new StringWriter();
        try {
            caller.accept(instance -> question.ask(instance, Invocation.answerWriter(text)));
            return new Reply(text.toString(), null);
        } catch (InputException | TooLargeException | SolverHost.Crashed e) {
            return new Reply("", e);
        }
    }

    /** Counts the time of the work, and hides its debugging output, which the user has seen once. */
    private <T> T checking(Supplier<T> work) {
        long before = System.nanoTime();
        T result = debug.silently(work);
        checkingNanos += System.nanoTime() - before;
        return result;
    }
}
