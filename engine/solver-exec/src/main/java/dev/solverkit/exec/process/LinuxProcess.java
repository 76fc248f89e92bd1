package dev.solverkit.exec.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A process whose exact CPU time and peak memory come from the kernel.
 *
 * <p>A process that the JVM starts itself inherits the JVM's peak memory. So a small shell forks the program and exits,
 * which makes the program our child. The program waits until the shell has exited, or else the shell might reap it and
 * take its exit code.
 */
final class LinuxProcess implements SystemProcess {
    private static final String FORK = """
            cd "$1" || exit; unset OLDPWD; input=$2; shift 2; exec 3<&0
            (read -r _ <&3 && if [ -n "$input" ]; then exec "$@" <"$input" 3<&-; else exec "$@" <&3 3<&-; fi) &
            echo $!
            """;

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

    private final Libc.Shell shell;
    private final OutputStream input;
    private final boolean keepsInput;
    private final InputStream output;
    private final InputStream errors;
    private final int pid;
    private final ProcessTree tree;
    private volatile UsageSample ownUsage = UsageSample.NONE;

    LinuxProcess(Launch launch) throws IOException {
        String marker = ProcessTree.newMarker();
        Map<String, String> environment = new HashMap<>(launch.platform().environment());
        environment.put(marker, "1");
        List<String> arguments = new ArrayList<>(List.of(
                launch.shellLimits() + FORK,
                Launch.SHELL_NAME,
                launch.folder().toString(),
                launch.input().map(Path::toString).orElse("")));
        arguments.addAll(launch.command());
        shell = Libc.startShell(arguments, environment, launch.confinement());
        input = Libc.writing(shell.input());
        keepsInput = launch.input().isEmpty();
        output = Libc.reading(shell.output());
        errors = Libc.reading(shell.errors());
        if (Libc.reap(shell.pid(), true).filter(exit -> exit.code() == 0).isEmpty()) {
            try (input;
                    output;
                    errors) {
                throw new IOException(
                        "no process could be started: " + new String(errors.readAllBytes(), UTF_8).strip());
            }
        }
        // Nothing else is in the pipe, since the process has not run yet.
        byte[] line = new byte[16];
        pid = Integer.parseInt(new String(line, 0, output.read(line), UTF_8).strip());
        tree = new ProcessTree(pid, shell.pid(), marker);
    }

    @Override
    public OutputStream input() {
        return input;
    }

    @Override
    public InputStream output() {
        return output;
    }

    @Override
    public InputStream errors() {
        return errors;
    }

    @Override
    public void release() throws IOException {
        try {
            Watchdog.watch(shell.pid());
            input.write('\n');
        } finally {
            if (!keepsInput) {
                input.close();
            }
        }
    }

    @Override
    public int awaitExit() {
        Libc.Exit exit = Libc.reap(pid, true).orElseThrow();
        ownUsage = exit.used();
        return exit.code();
    }

    @Override
    public UsageSample sample() {
        return tree.sample();
    }

    @Override
    public long cpuNanos() {
        return Libc.cpuNanos(pid);
    }

    @Override
    public long peakBytes() {
        return ProcFs.peakBytes(pid);
    }

    @Override
    public long peakBytesOutsideJvms() {
        return tree.peakBytesOutsideJvms();
    }

    @Override
    public long threadStackBytes() {
        return ProcFs.threadStackBytes(pid);
    }

    @Override
    public void kill() {
        tree.kill();
        Watchdog.forget(shell.pid());
    }

    @Override
    public UsageSample total() {
        return ownUsage.plus(tree.orphans());
    }
}
