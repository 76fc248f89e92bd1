package dev.solverkit.cli.host;

import dev.solverkit.api.InputException;
import dev.solverkit.api.Solver;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.cli.SolverCrashed;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.StaticState;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/**
 * Calls a solver for many inputs, each as if it were the only one. Loading the classes anew for each input is slow, so they are shared for
 * as long as no static field has changed. That is checked after every input.
 */
public final class InputSeries {
    /** The call for one input. It may be made twice. */
    public interface Question {
        void ask(Solver solver, PrintWriter out) throws IOException;
    }

    private final SolverHost.Calls calls;
    private final DebugOutputFilter debug;
    private PluginSolver solver;
    private SharedMemos memos;
    private StaticSnapshot snapshot = new StaticSnapshot();

    /** How many of the loaded classes are in the snapshot, or have no state. */
    private int classesKnown;

    private boolean hasRun;
    private boolean hasSnapshot;
    private boolean sharesClasses = true;

    InputSeries(SolverHost.Calls calls, PluginSolver solver, SharedMemos memos, DebugOutputFilter debug) {
        this.calls = calls;
        this.debug = debug;
        // A class loader of its own keeps the jar's other solvers out of the snapshot.
        this.solver = solver.reloaded();
        this.memos = memos.forClassesOf(this.solver);
    }

    /** Prints the answer, or throws as {@link SolverHost.Calls#call} does. */
    public void answer(Question question, PrintWriter out) {
        if (hasRun) {
            forgetLastInput();
        }
        hasRun = true;
        if (hasSnapshot) {
            StringWriter held = new StringWriter();
            try {
                ask(question, Invocation.answerWriter(held));
                if (snapshot.isUnchanged()) {
                    out.write(held.toString());
                    return;
                }
            } catch (InputException | TooLargeException | SolverCrashed e) {
                if (snapshot.isUnchanged()) {
                    throw e;
                }
            }
            // On this input alone, a static block might have run after the change and seen it. So this answer does not
            // count.
            sharesClasses = false;
            reload();
        }
        ask(question, out);
    }

    private void ask(Question question, PrintWriter out) {
        calls.call(solver, memos, instance -> question.ask(instance, out));
    }

    private void forgetLastInput() {
        List<Class<?>> used = solver.loadedClasses();
        while (classesKnown < used.size() && StaticState.isAbsentFrom(used.get(classesKnown))) {
            classesKnown++;
        }
        // If the last input has loaded a class with static fields, the fields' initial values are not known.
        if (!sharesClasses || classesKnown < used.size()) {
            reload();
            if (sharesClasses) {
                debug.silently(() -> takeSnapshot(used));
                if (!snapshot.isUnchanged()) {
                    // A static block changes another class, or the snapshot cannot read every object.
                    sharesClasses = false;
                    reload();
                }
            }
        }
    }

    private void reload() {
        solver = solver.reloaded();
        memos = memos.forClassesOf(solver);
        snapshot = new StaticSnapshot();
        classesKnown = 0;
        hasSnapshot = false;
    }

    /** Initialises the new copies of the classes that were used, in their order, and of any that their static blocks load. */
    private void takeSnapshot(List<Class<?>> used) {
        hasSnapshot = true;
        Thread.currentThread().setContextClassLoader(solver.type().getClassLoader());
        used.forEach(type -> snapshot.add(type.getName(), solver.type().getClassLoader()));
        for (classesKnown = 0; classesKnown < solver.loadedClasses().size(); classesKnown++) {
            snapshot.add(
                    solver.loadedClasses().get(classesKnown).getName(),
                    solver.type().getClassLoader());
        }
    }
}
