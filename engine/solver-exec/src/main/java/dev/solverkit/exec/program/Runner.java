package dev.solverkit.exec.program;

import dev.solverkit.exec.data.Content;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Runs one program on one input after another. An output stays valid until the next run. Not thread-safe.
 *
 * <p>A <em>real</em> run starts a new process, as a judge does. A <em>warm</em> run reuses a process, and is much
 * faster.
 */
public interface Runner extends Closeable {
    /** Turns a run into a result, such as a verdict. */
    interface Reading<T> {
        T of(Execution execution) throws IOException;
    }

    /** Makes a real run, on which no earlier run can have an effect. */
    Execution run(Content input, List<String> arguments) throws IOException;

    default Execution run(Content input) throws IOException {
        return run(input, List.of());
    }

    /**
     * Runs the program as fast as its {@link RunPurpose} allows, and returns the reading of the run that counts. A
     * result that is not good always comes from a real run, except under {@link RunPurpose#SCREENING}.
     */
    <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isGood) throws IOException;

    /** Makes a warm run if there can be one, and never checks it. The caller has to confirm whatever it reports. */
    default Execution runUnchecked(Content input) throws IOException {
        return run(input);
    }

    /** Returns a file that the last real run wrote in its working folder. A link is ignored, since it could point to a file that we may read and the program may not. */
    default Optional<Content> writtenFile(String name) {
        return Optional.empty();
    }

    /** Tells whether the last run created or removed a file in its working folder, though its input and output are streams. */
    default boolean hasWrittenFile() {
        return false;
    }

    /**
     * Returns a real run on the input of the last attempt: the attempt itself if it was real, and otherwise a new run.
     */
    Execution confirm(Execution attempted) throws IOException;

    default Execution attempt(Content input, Predicate<Execution> isGood) throws IOException {
        return attempt(input, List.of(), execution -> execution, isGood);
    }
}
