package dev.solverkit.core.stress;

import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.InputSource;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Makes the inputs of a search, for one thread. */
interface Maker extends InputSource, Closeable {
    /** Returns the ways in which it can make large inputs. The validator may be asked for their bounds. */
    List<LargeInputs.Method> large(Validator validator) throws IOException;

    /** Returns the runner whose JVM a plugin's brute force may share. */
    Optional<Runner> runner();
}
