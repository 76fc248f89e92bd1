package dev.solverkit.exec.program;

import dev.solverkit.exec.data.Content;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Runs one program, on one input after another. An output is good until the next run. For one thread. */
public interface Runner extends Closeable {
    /** Makes something of a run, such as a verdict. */
    interface Reading<T> {
        T of(Execution execution) throws IOException;
    }

    /** Runs it as a judge would, so that no earlier run can have an effect. */
    Execution run(Content input, List<String> arguments) throws IOException;

    default Execution run(Content input) throws IOException {
        return run(input, List.of());
    }

    /**
     * Runs it as fast as its {@link RunPurpose} allows, and returns the reading of the run that counts. A result that is not well comes from a real process, unless it only sifts.
     */
    <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isWell) throws IOException;

    /** Returns the folder in which the last real process has started, with the files that it has left there. */
    default Optional<Path> folder() {
        return Optional.empty();
    }

    /** Returns a real run for what the last attempt was given: its own if that was real, and else a new one. */
    Execution confirm(Execution attempted) throws IOException;

    default Execution attempt(Content input, Predicate<Execution> isWell) throws IOException {
        return attempt(input, List.of(), execution -> execution, isWell);
    }
}
