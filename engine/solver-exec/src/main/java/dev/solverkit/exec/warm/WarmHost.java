package dev.solverkit.exec.warm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How to start a process that runs one program many times. Only {@link WarmRule} can use it. */
public final class WarmHost {
    /** Gives the command of an interpreter that connects to a socket. */
    public interface Interpreter {
        List<String> command(Path socket) throws IOException;
    }

    final WarmMode.Kind kind;
    final WorkerProcess.Starter starter;

    private WarmHost(WarmMode.Kind kind, WorkerProcess.Starter starter) {
        this.kind = kind;
        this.starter = starter;
    }

    /** Returns an interpreter that forks for each run. */
    public static WarmHost forking(Interpreter interpreter) {
        return new WarmHost(WarmMode.Kind.FORK, (socket, limits, workspace) -> interpreter.command(socket));
    }

    /** Returns a JVM with the user's options, which reloads the main class for each run. */
    public static WarmHost jvm(String mainClass, Path classes, List<String> options) {
        return new WarmHost(
                WarmMode.Kind.NEW_LOADER, WorkerProcess.jvm(mainClass, List.of(classes), options, List.of()));
    }
}
