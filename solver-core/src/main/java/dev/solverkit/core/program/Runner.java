package dev.solverkit.core.program;

import dev.solverkit.core.data.Content;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Runs one program, on one input after another. An output is good until the next run. For one thread. */
public interface Runner extends Closeable {
    /** Runs it as a judge would, so that no earlier run can have an effect. */
    Execution run(Content input, List<String> arguments) throws IOException;

    default Execution run(Content input) throws IOException {
        return run(input, List.of());
    }

    /**
     * Runs it in a faster way that is not the real thing, or returns none if there is no such way. The result may only
     * confirm that all is well: any other is for {@link #run} to decide.
     */
    Optional<Execution> runFast(Content input, List<String> arguments) throws IOException;

    /** Notes that the fast way has given another result than the real one. */
    void distrustFastPath() throws IOException;
}
