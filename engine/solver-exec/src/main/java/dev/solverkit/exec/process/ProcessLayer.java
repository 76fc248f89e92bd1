package dev.solverkit.exec.process;

import java.io.IOException;

/** A way to start and measure processes. */
public interface ProcessLayer {

    /** Uses only the JDK, and so works everywhere. */
    ProcessLayer PORTABLE = PortableProcess::new;

    SystemProcess start(Launch launch) throws IOException;

    /** Tells whether CPU time and peak memory are measured. If not, time is wall time and memory is unknown. */
    default boolean isMeasured() {
        return false;
    }

    /** Tells whether a process's {@link Confinement} is enforced. */
    default boolean confines() {
        return false;
    }
}
