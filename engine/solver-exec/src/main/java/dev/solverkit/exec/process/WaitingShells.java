package dev.solverkit.exec.process;

import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Copies of one confined shell, each of which waits to become a run of the same {@link Launch}. Not thread-safe.
 *
 * <p>A process that the JVM starts itself inherits the JVM's peak memory. So a small shell forks these copies and exits,
 * which makes them our children. Starting and confining that shell costs more than a short run does, which is why it
 * forks several.
 *
 * <p>The copies share one session and their three pipes, so only one of them may run at a time. An empty line of input
 * wakes any one copy, which prints its index and then executes the program.
 */
final class WaitingShells implements Closeable {
    /** The arguments are the folder, the input file, the indexes and the command. A copy opens its output pipes anew, so that a flag such as O_NONBLOCK does not pass from one run to the next. */
    private static final String SCRIPT = """
            exec 3<&0
            for solverkit_index in $3; do
              (
                read -r _ <&3 && echo $solverkit_index && cd "$1" || exit 126
                unset OLDPWD
                exec >/proc/self/fd/1 2>/proc/self/fd/2
                if [ -n "$2" ]; then exec <"$2" 3<&-; else exec <&3 3<&-; fi
                shift 3; exec "$@"
              ) &
              echo $!
            done
            """;

    /** Every index has two digits, so that reading one takes nothing of the program's output. */
    private static final int FIRST_INDEX = 10;

    static final int MAX_COUNT = 32;

    /** A copy that has not woken after this long was stopped by an earlier run. */
    private static final int WAKE_TIMEOUT_MILLIS = 5000;

    private final Launch launch;
    private final int count;
    private final String marker = ProcessTree.newMarker();
    private final Libc.Shell shell;
    private final Libc.PipeWriter input;
    private final Libc.Flag runIsOver;

    /** The process ids of the copies that still wait, by the line that each prints on waking. */
    private final Map<String, Integer> waiting = new HashMap<>();

    private boolean isClosed;

    WaitingShells(Launch launch, int count, Confinement confinement) throws IOException {
        this.launch = launch;
        this.count = count;
        Map<String, String> environment = new HashMap<>(launch.platform().environment());
        environment.put(marker, "1");
        List<String> arguments = new ArrayList<>(List.of(
                launch.shellLimits() + SCRIPT,
                Launch.SHELL_NAME,
                launch.folder().toString(),
                launch.input().map(Path::toString).orElse(""),
                IntStream.range(FIRST_INDEX, FIRST_INDEX + count)
                        .mapToObj(String::valueOf)
                        .collect(joining(" "))));
        arguments.addAll(launch.command());
        runIsOver = Libc.Flag.create();
        try {
            shell = Libc.startShell(arguments, environment, confinement);
        } catch (IOException e) {
            Libc.closeAll(runIsOver.file());
            throw e;
        }
        input = new Libc.PipeWriter(shell.input());
        try {
            adoptCopies();
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    private void adoptCopies() throws IOException {
        ProcessTree.setIdle(shell.pid(), true);
        boolean hasForked =
                Libc.reap(shell.pid(), true).filter(exit -> exit.code() == 0).isPresent();
        ProcessTree.setIdle(shell.pid(), false);
        for (String pid :
                Libc.readWaiting(shell.output(), 16 * count, 0).lines().toList()) {
            ProcessTree.setIdle(Integer.parseInt(pid), true);
            waiting.put(FIRST_INDEX + waiting.size() + "\n", Integer.parseInt(pid));
        }
        if (!hasForked) {
            throw new IOException("no process could be started: "
                    + Libc.readWaiting(shell.errors(), 1000, 0).strip());
        }
        Watchdog.watch(shell.pid());
    }

    Launch launch() {
        return launch;
    }

    /** Returns the number of copies at the start. */
    int count() {
        return count;
    }

    boolean isUsedUp() {
        return waiting.isEmpty();
    }

    /** Starts a run. Returns none if an earlier run has killed or stopped the remaining copies, or has left something that still prints. */
    Optional<ProcessTree> wake() throws IOException {
        runIsOver.lower();
        input.write('\n');
        String index = Libc.readWaiting(shell.output(), 3, WAKE_TIMEOUT_MILLIS);
        return Optional.ofNullable(waiting.remove(index)).map(pid -> new ProcessTree(pid, shell.pid(), marker));
    }

    /** Returns the standard input of a run whose launch names no input file. */
    OutputStream input() {
        return input;
    }

    /** Returns the current run's standard output. It ends after {@link #endRun}, if not before. */
    InputStream output() {
        return Libc.reading(shell.output(), runIsOver);
    }

    InputStream errors() {
        return Libc.reading(shell.errors(), runIsOver);
    }

    /** Notes that no process of the current run is left. The waiting copies hold the pipes open, so those cannot show it. */
    void endRun() {
        runIsOver.raise();
    }

    /** Kills what is left of the session, and closes the pipes. */
    @Override
    public void close() {
        if (isClosed) {
            return;
        }
        isClosed = true;
        Libc.kill(-shell.pid(), Libc.SIGKILL);
        for (int pid : waiting.values()) {
            Libc.reap(pid, true);
            ProcessTree.setIdle(pid, false);
        }
        Watchdog.forget(shell.pid());
        Libc.closeAll(shell.output(), shell.errors(), runIsOver.file());
        input.close();
    }
}
