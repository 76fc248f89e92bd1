package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** The jury's side of a problem that is interactive or has several passes. Not safe for threads. */
public interface Interactor extends Closeable {
    /**
     * The outcome of one case.
     *
     * @param solution the solution's last run, with the greatest usage of all its runs. It is a failed run only if the
     *     solution's own failure decides the verdict
     * @param dialogue the last lines that the two sides exchanged
     */
    record Exchange(Execution solution, Ruling ruling, List<String> dialogue) {}

    Exchange conduct(Runner solution, Content input, Content answer, CaseRule rule) throws IOException;
}
