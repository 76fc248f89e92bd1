package dev.solverkit.exec.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** What one kind of system can do with a process that it has started. */
public interface SystemProcess {
    /** Returns its standard input, if that is a {@link Launch#PIPE}. */
    OutputStream input();

    InputStream output();

    InputStream errors();

    /** Lets it run, if it was held back. */
    void release() throws IOException;

    /** Waits for its end, and returns its exit code, or 128 plus the number of the signal that ended it. */
    int awaitExit();

    /** Looks at it and at all that it started. */
    UsageSample sample();

    /** Returns its own CPU time so far, which is much cheaper than a sample. */
    long cpuNanos();

    /** Returns the most memory that it has held itself, or 0. */
    long peakBytes();

    /** Returns the most memory that one of its living processes has held, other than a JVM, or 0. */
    long peakBytesOutsideJvms();

    /** Returns the most memory that the stack of one of its threads holds, or 0. */
    long threadStackBytes();

    /** Kills it with all that it started. */
    void kill();

    /** Returns what they all used, once they have been killed. */
    UsageSample total();
}
