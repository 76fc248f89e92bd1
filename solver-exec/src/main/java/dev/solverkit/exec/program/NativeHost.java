package dev.solverkit.exec.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Running;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts {@code host.c} for a compiled program. It saves each run the shell that a {@link Running} process needs, which takes
 * as long as a small case does.
 */
final class NativeHost {
    private static final String SOURCE = "host.c";

    interface Building {
        Build build(Program program) throws IOException;
    }

    private final Building builder;
    private final Platform platform;
    private @Nullable List<String> command;

    NativeHost(Building builder, Platform platform) {
        this.builder = builder;
        this.platform = platform;
    }

    FastPath.Host of(String program) {
        return new FastPath.Host(
                Warm.Kind.NEW_PROCESS,
                (socket, limits, workspace) -> Stream.concat(command().stream(), Stream.of(socket.toString(), program))
                        .toList());
    }

    /** Builds the host when it is first needed. Throws a {@link NoVerdictException} if this machine cannot. */
    private synchronized List<String> command() throws IOException {
        if (command == null) {
            Language c = new Languages(Optional.empty(), platform, none -> {})
                    .withId("c")
                    .orElseThrow();
            if (c.missingTool(platform).isPresent()) {
                throw new NoVerdictException("there is no C compiler", "");
            }
            Program source = new Program.Packaged(
                    SOURCE, Map.of(SOURCE, () -> SupportFiles.open(SOURCE)), Optional.of(c), Optional.empty());
            command = ((Executable) builder.build(source).orNoVerdict("our own"))
                    .recipe()
                    .command(Limits.DEFAULT, UnaryOperator.identity())
                    .words();
        }
        return command;
    }
}
