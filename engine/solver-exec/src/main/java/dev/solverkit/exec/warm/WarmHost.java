package dev.solverkit.exec.warm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** How to start a process that runs one program many times. Only {@link WarmRule} can use it. */
public final class WarmHost {
    /** Gives the command of a process that connects to a socket. */
    public interface ForkingCommand {
        List<String> command(Path socket) throws IOException;
    }

    final WarmMode.Kind kind;
    /** Takes the arguments of the first run. */
    final Function<List<String>, WorkerProcess.Starter> starter;

    private WarmHost(WarmMode.Kind kind, Function<List<String>, WorkerProcess.Starter> starter) {
        this.kind = kind;
        this.starter = starter;
    }

    /** Returns a process that forks for each run. It starts with the arguments of its first run, since C fixes their number. */
    public static WarmHost forking(ForkingCommand forker) {
        return new WarmHost(
                WarmMode.Kind.FORK,
                arguments -> (socket, limits, workspace) -> Stream.concat(
                                forker.command(socket).stream(), arguments.stream())
                        .toList());
    }

    /** Returns a JVM with the user's options, which reloads the main class for each run. */
    public static WarmHost jvm(String mainClass, Path classes, List<String> options) {
        return new WarmHost(
                WarmMode.Kind.NEW_LOADER,
                arguments -> WorkerProcess.jvm(mainClass, List.of(classes), options, List.of()));
    }
}
