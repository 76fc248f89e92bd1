package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import java.io.Closeable;
import java.io.IOException;

/** Decides whether outputs are right. For one thread. */
public interface OutputChecker extends Closeable {
    /** Makes a checker for each job. */
    interface Factory {
        OutputChecker open() throws IOException;
    }

    Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException;

    @Override
    default void close() throws IOException {}
}
