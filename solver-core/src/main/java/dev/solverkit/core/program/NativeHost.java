package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.process.Running;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Starts {@code host.c} for a compiled program. It saves each run the shell that a {@link Running} process needs, which takes
 * as long as a small case does.
 */
final class NativeHost implements WorkerProcess.Starter {
    private static final String SOURCE = "host.c";

    private final Path program;
    private final Scratch scratch;
    private @Nullable Executable host;

    NativeHost(Path program, Scratch scratch) {
        this.program = program;
        this.scratch = scratch;
    }

    /** Builds the host when it is first needed. Throws a {@link NoVerdictException} if this machine cannot. */
    @Override
    public synchronized List<String> command(Path socket, Limits limits, Path files) throws IOException {
        if (host == null) {
            Language c = new Languages().withId("c").orElseThrow();
            if (c.missingTool().isPresent()) {
                throw new NoVerdictException("there is no C compiler", "");
            }
            Program source = new Program.Packaged(
                    SOURCE, Map.of(SOURCE, () -> SupportFiles.open(SOURCE)), Optional.of(c), Optional.empty());
            host = (Executable) new Builder(scratch).build(source).orNoVerdict("our own");
        }
        List<String> command = new ArrayList<>(host.recipe().apply(limits).words());
        command.addAll(List.of(socket.toString(), program.toString()));
        return command;
    }

    /** It saves only a millisecond, so a run that is not as short is soon left to a real process. */
    @Override
    public Duration patience() {
        return Duration.ofMillis(100);
    }
}
