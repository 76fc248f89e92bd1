package dev.solverkit.core.check;

import dev.solverkit.core.data.Content;
import dev.solverkit.core.program.Execution;
import dev.solverkit.core.program.Runner;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** A checker that has to be there while the solution runs. For one thread. */
public interface Conductor extends Closeable {
    /**
     * How a case went.
     *
     * @param solution how its last run ended, with the most that any used. It has failed only if that is what counts
     * @param dialogue the last things that were said
     */
    record Exchange(Execution solution, Ruling ruling, List<String> dialogue) {}

    Exchange conduct(Runner solution, Content input, Content answer, CaseRule rule) throws IOException;
}
