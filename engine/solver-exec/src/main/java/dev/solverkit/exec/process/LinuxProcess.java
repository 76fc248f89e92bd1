package dev.solverkit.exec.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A process whose CPU time and peak memory come exactly from the kernel.
 *
 * <p>A process that the JVM starts itself inherits the JVM's peak memory as its own. So a small shell forks it and ends,
 * which makes it our child. It is held back until then, or the shell might be the one to learn how it ended.
 */
final class LinuxProcess implements SystemProcess {
    private static final String FORK = """
            cd "$1" || exit; unset OLDPWD; input=$2; shift 2; exec 3<&0
            (read -r _ <&3 && if [ -n "$input" ]; then exec "$@" <"$input" 3<&-; else exec "$@" <&3 3<&-; fi) &
            echo $!
            """;

    /**
     * Links the C library only when it is first used, which a command that starts no process must not pay for. Where that fails,
     * it does as the portable layer does.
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
    private volatile UsageSample own = UsageSample.NONE;

    LinuxProcess(Launch launch) throws IOException {
        String mark = ProcessTree.newMark();
        Map<String, String> environment = new HashMap<>(launch.platform().environment());
        environment.put(mark, "1");
        List<String> arguments = new ArrayList<>(List.of(
                launch.shellLimits() + FORK,
                Launch.SHELL_NAME,
                launch.folder().toString(),
                launch.input().toString()));
        arguments.addAll(launch.command());
        shell = Libc.startShell(arguments, environment, launch.confinement());
        input = Libc.writing(shell.input());
        keepsInput = launch.input().equals(Launch.PIPE);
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
        tree = new ProcessTree(pid, shell.pid(), mark);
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
        own = exit.used();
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
        return own.plus(tree.orphans());
    }
}
