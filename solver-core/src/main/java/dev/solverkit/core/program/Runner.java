package dev.solverkit.core.program;

import dev.solverkit.core.data.Content;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** Runs one program, on one input after another. An output is good until the next run. For one thread. */
public interface Runner extends Closeable {
    /** Runs it so that no earlier run can have an effect. */
    Execution run(Content input, List<String> arguments) throws IOException;

    default Execution run(Content input) throws IOException {
        return run(input, List.of());
    }

    /** Runs it in the fastest way, in which earlier runs may have an effect. Only {@link #run} can blame anyone. */
    default Execution runWarm(Content input) throws IOException {
        return run(input);
    }
}
