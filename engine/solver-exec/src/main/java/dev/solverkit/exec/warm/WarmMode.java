package dev.solverkit.exec.warm;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A way to run a program faster, in a process that has run it before. Only {@link WarmRule} may use one. */
interface WarmMode extends Closeable {
    enum Kind {

        /** A new class loader and thread in the same JVM, for classes that cannot detect the difference. */
        NEW_LOADER,

        /** A fork of an interpreter or of a native program. All forks share its addresses, its hash seed and the modules that it has loaded. */
        FORK,

        /** The same class loader, for as long as none of its classes has static state. */
        STATELESS_LOADER,

        /** The same class loader, in which static fields survive. */
        KEPT_LOADER
    }

    /** Tells whether a run stayed so far within its limits that a real run would also keep them. */
    static boolean isQuick(Execution execution, Limits limits) {
        return execution.usage().time().toNanos() <= limits.time().toNanos() / 10
                && execution.usage().wall().compareTo(limits.time()) <= 0
                && execution.usage().peakBytes() <= limits.memoryBytes() / 2;
    }

    Kind kind();

    /** Returns none if this input needs a real run. */
    Optional<Execution> run(Content input, List<String> arguments) throws IOException;

    /** Ends the process. The next run starts another. */
    @Override
    void close() throws IOException;
}
