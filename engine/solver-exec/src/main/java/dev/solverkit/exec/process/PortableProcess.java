package dev.solverkit.exec.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A process started by the JDK, on any system. Its memory is unknown, and the time for which we watched it replaces its
 * CPU time.
 */
final class PortableProcess implements SystemProcess {
    private final Process process;
    private long lastPoll = System.nanoTime();
    private long watched;

    PortableProcess(Launch launch) throws IOException {
        List<String> command = new ArrayList<>();
        if (launch.platform().os() != Platform.Os.WINDOWS) {
            command.addAll(List.of("/bin/sh", "-c", launch.shellLimits() + "exec \"$@\"", Launch.SHELL_NAME));
        }
        command.addAll(launch.command());
        // Windows would search our own working folder and PATH, and only for an .exe.
        if (launch.platform().os() == Platform.Os.WINDOWS) {
            String word = command.get(0);
            launch.platform()
                    .find(
                            launch.platform().isPath(word)
                                    ? launch.folder().resolve(word).toString()
                                    : word)
                    .ifPresent(program -> command.set(0, program.toString()));
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(launch.folder().toFile())
                .redirectInput(launch.input()
                        .map(file -> ProcessBuilder.Redirect.from(file.toFile()))
                        .orElse(ProcessBuilder.Redirect.PIPE));
        builder.environment().clear();
        builder.environment().putAll(launch.platform().environment());
        process = builder.start();
    }

    @Override
    public OutputStream input() {
        return process.getOutputStream();
    }

    @Override
    public InputStream output() {
        return process.getInputStream();
    }

    @Override
    public InputStream errors() {
        return process.getErrorStream();
    }

    @Override
    public void release() {
        // The JDK cannot start a process paused.
    }

    @Override
    public int awaitExit() {
        return process.onExit().join().exitValue();
    }

    @Override
    public UsageSample sample() {
        return new UsageSample(cpuNanos(), 0, 1);
    }

    @Override
    public synchronized long cpuNanos() {
        long now = System.nanoTime();
        watched += Math.min(now - lastPoll, Stopwatch.MAX_GAP_NANOS);
        lastPoll = now;
        return watched;
    }

    @Override
    public long peakBytes() {
        return 0;
    }

    @Override
    public long peakBytesOutsideJvms() {
        return 0;
    }

    @Override
    public long threadStackBytes() {
        return 0;
    }

    @Override
    public void kill() {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Override
    public UsageSample total() {
        return sample();
    }
}
