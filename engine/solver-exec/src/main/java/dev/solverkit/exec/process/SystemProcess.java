package dev.solverkit.exec.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A started process, as one {@link ProcessLayer} implements it. A measurement that the system cannot make is 0. */
public interface SystemProcess {
    /** Returns standard input, if the launch names no input file. */
    OutputStream input();

    InputStream output();

    InputStream errors();

    /** Lets the process run, if it was started paused. Only {@link #kill} may be called before this. */
    void release() throws IOException;

    /** Waits for the process to end, and returns its exit code, or 128 plus the number of the signal that ended it. */
    int awaitExit();

    /** Measures the process and everything that it started. */
    UsageSample sample();

    /** Returns the CPU time of this process alone, which is much cheaper than a sample. */
    long cpuNanos();

    /** Returns the peak memory of this process alone. */
    long peakBytes();

    /** Returns the highest peak memory among the live processes of this tree that are not JVMs. */
    long peakBytesOutsideJvms();

    /** Returns the size of the largest thread stack. */
    long threadStackBytes();

    /** Kills the process and everything that it started. */
    void kill();

    /** Returns the usage of the whole tree, once it has been killed. */
    UsageSample total();

    /**
     * Frees the pipes of a process that has been killed. It is called once, when no thread reads them any more.
     *
     * @param isAllRead whether both output streams were read to their ends
     */
    default void close(boolean isAllRead) {}
}
