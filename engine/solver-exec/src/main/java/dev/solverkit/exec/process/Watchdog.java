package dev.solverkit.exec.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A shell that kills our remaining processes if this JVM dies without cleaning up, as after {@code kill -9}. Each line
 * of its input lists the process groups in use, and its input ends when the JVM does.
 */
final class Watchdog {
    private static final String SCRIPT = """
            cd /; exec >/dev/null 2>&1
            while read -r line; do groups=$line; done
            [ -n "$groups" ] || exit
            kill -9 $groups
            for file in $(grep -ls "$0" /proc/[0-9]*/environ); do file=${file#/proc/}; kill -9 "${file%/*}"; done
            """;

    private static final Set<String> GROUPS = new HashSet<>();
    private static int pipe = -1;

    private Watchdog() {}

    static synchronized void watch(int group) throws IOException {
        if (pipe < 0) {
            Libc.Shell shell = Libc.startShell(List.of(SCRIPT, ProcessTree.MARKER_PREFIX), Map.of(), Confinement.NONE);
            Libc.closeAll(shell.output(), shell.errors());
            ProcessTree.setIdle(shell.pid(), true);
            pipe = shell.input();
        }
        GROUPS.add("-" + group);
        sendGroups();
    }

    static synchronized void forget(int group) {
        if (GROUPS.remove("-" + group)) {
            sendGroups();
        }
    }

    private static void sendGroups() {
        Libc.send(pipe, (String.join(" ", GROUPS) + "\n").getBytes(UTF_8));
    }
}
