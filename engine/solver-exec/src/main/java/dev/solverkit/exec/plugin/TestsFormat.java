package dev.solverkit.exec.plugin;

import dev.solverkit.api.Checker;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.Explanation;
import dev.solverkit.api.Impartial;
import dev.solverkit.api.Input;
import dev.solverkit.api.MultiTest;
import dev.solverkit.api.Solver;
import dev.solverkit.api.Verifiable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Whether an input holds one test or several. A solver's methods handle one test, and this calls them for a whole
 * input.
 */
public enum TestsFormat {
    ONE_TEST,
    /** A count, followed by that many tests. */
    MANY_TESTS;

    public static TestsFormat of(boolean multiTest) {
        return multiTest ? MANY_TESTS : ONE_TEST;
    }

    /** Solves all the tests with one instance, as on a judge. */
    public void solve(Solver solver, Input in, PrintWriter out) {
        if (this == ONE_TEST) {
            solver.solve(in, out);
        } else {
            MultiTest.answer(in, out, solver::solve);
        }
    }

    /**
     * Gives each test a new instance, so that a field that is never reset affects only {@link #solve}, and the two
     * disagree.
     */
    public void bruteForce(Solver solver, Input in, PrintWriter out) {
        if (this == ONE_TEST) {
            callBruteForce(solver, in, out);
        } else {
            MultiTest.answer(in, out, (test, answer) -> callBruteForce(another(solver), test, answer));
        }
    }

    /** A game has a method {@code bruteForce} that answers by its rules, even if it is not {@link Verifiable}. */
    private static void callBruteForce(Solver solver, Input in, PrintWriter out) {
        if (solver instanceof Verifiable verifiable) {
            verifiable.bruteForce(in, out);
            return;
        }
        try {
            solver.getClass()
                    .getMethod("bruteForce", Input.class, PrintWriter.class)
                    .invoke(solver, in, out);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException own ? own : new IllegalStateException(e);
        }
    }

    /** Checks an output, and also rejects one that has more than the checker read. */
    public void check(Solver solver, Input input, Input output, Input answer) {
        if (this == ONE_TEST) {
            ((Checker) solver).check(input, output, answer);
        } else {
            MultiTest.forEach(input, () -> ((Checker) another(solver)).check(input, output, answer), output, answer);
        }
        output.expectEnd();
    }

    /** Prints the Grundy values of each test, one to a line. */
    public void printGrundyValues(Solver solver, Input in, PrintWriter out) {
        solve((test, values) -> ((Impartial) solver).grundyValues(test).forEach(values::println), in, out);
    }

    /** Returns the explanation of each test. */
    public List<Explanation> explain(Solver solver, Input in) {
        List<Explanation> all = new ArrayList<>();
        if (this == ONE_TEST) {
            all.add(((Explainable) solver).explain(in));
        } else {
            MultiTest.forEach(in, () -> all.add(((Explainable) another(solver)).explain(in)));
        }
        return all;
    }

    /** Returns a new instance of the solver's class. */
    public static Solver another(Solver solver) {
        try {
            return solver.getClass().getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("a second " + solver.getClass().getName() + " cannot be created", e);
        }
    }
}
