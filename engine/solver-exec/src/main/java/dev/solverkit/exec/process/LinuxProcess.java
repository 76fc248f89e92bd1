package dev.solverkit.exec.process;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A process whose exact CPU time and peak memory come from the kernel. It starts as one of some {@link WaitingShells}. */
final class LinuxProcess implements SystemProcess {
    /**
     * Links the C library on first use, so that a command that starts no process does not pay for it. If linking fails,
     * it falls back to portable processes.
     */
    static final class Layer implements ProcessLayer {
        @Override
        public SystemProcess start(Launch launch) throws IOException {
            return isMeasured() ? new LinuxProcess(launch) : new PortableProcess(launch);
        }

        @Override
        public boolean isMeasured() {
            return Libc.AVAILABLE;
        }

        @Override
        public boolean confines() {
            return Landlock.VERSION > 0;
        }
    }

    private final Launch launch;
    private WaitingShells shells;
    private volatile @Nullable ProcessTree tree;
    private volatile @Nullable UsageSample ownUsage;
    private boolean isKilled;
    private boolean leftNothing;

    LinuxProcess(Launch launch) throws IOException {
        this.launch = launch;
        shells = launch.spawner().shellsFor(launch);
    }

    @Override
    public synchronized void release() throws IOException {
        try {
            Optional<ProcessTree> woken = shells.wake();
            if (woken.isEmpty()) {
                shells.close();
                shells = launch.spawner().shellsFor(launch);
                woken = shells.wake();
            }
            tree = woken.orElseThrow(() -> new IOException("no process could be started: its shell was killed"));
        } catch (IOException e) {
            shells.close();
            throw e;
        }
    }

    @Override
    public OutputStream input() {
        return launch.input().isEmpty() ? shells.input() : OutputStream.nullOutputStream();
    }

    @Override
    public InputStream output() {
        return shells.output();
    }

    @Override
    public InputStream errors() {
        return shells.errors();
    }

    @Override
    public int awaitExit() {
        Libc.Exit exit = Libc.reap(tree().root(), true).orElseThrow();
        ownUsage = exit.used();
        return exit.code();
    }

    @Override
    public UsageSample sample() {
        return tree().sample();
    }

    @Override
    public long cpuNanos() {
        return Libc.cpuNanos(tree().root());
    }

    @Override
    public long peakBytes() {
        return ProcFs.peakBytes(tree().root());
    }

    @Override
    public long peakBytesOutsideJvms() {
        return tree().peakBytesOutsideJvms();
    }

    @Override
    public long threadStackBytes() {
        return ProcFs.threadStackBytes(tree().root());
    }

    /** Only the first call acts, since the session may later belong to another run. */
    @Override
    public synchronized void kill() {
        if (!isKilled && tree != null) {
            isKilled = true;
            leftNothing = ownUsage != null && tree().hasEnded();
            if (!leftNothing) {
                tree().kill();
            }
            shells.endRun();
        }
    }

    @Override
    public UsageSample total() {
        return requireNonNullElse(ownUsage, UsageSample.NONE).plus(tree().orphans());
    }

    @Override
    public synchronized void close(boolean isAllRead) {
        if (leftNothing && isAllRead && launch.input().isPresent()) {
            launch.spawner().keep(shells);
        } else {
            shells.close();
        }
    }

    private ProcessTree tree() {
        return requireNonNull(tree);
    }
}
