package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** The jury's side of a problem that is interactive or has several passes. For one thread. */
public interface Interactor extends Closeable {
    /**
     * How a case went.
     *
     * @param solution how its last run ended, with the most that any used. It has failed only if that is what counts
     * @param dialogue the last things that were said
     */
    record Exchange(Execution solution, Ruling ruling, List<String> dialogue) {}

    Exchange conduct(Runner solution, Content input, Content answer, CaseRule rule) throws IOException;
}
