package dev.solverkit.exec.process;

import java.io.IOException;

/** A way to start and measure processes. */
public interface ProcessLayer {

    /** Through the JDK alone. */
    ProcessLayer PORTABLE = PortableProcess::new;

    SystemProcess start(Launch launch) throws IOException;

    /** Tells whether it gives CPU time and peak memory. If not, time is wall time and memory is unknown. */
    default boolean isMeasured() {
        return false;
    }

    /** Tells whether it holds a process to its {@link Confinement}. */
    default boolean confines() {
        return false;
    }
}
