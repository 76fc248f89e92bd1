package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Build;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;

/** Decides whether outputs are right. Not safe for threads. */
public interface OutputChecker extends Closeable {
    /** Opens a checker for each thread. */
    interface Factory {
        /** Returns the program that checks, if one does. */
        default Optional<Build.Built> program() {
            return Optional.empty();
        }

        OutputChecker open() throws IOException;
    }

    Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException;

    @Override
    default void close() throws IOException {}
}
