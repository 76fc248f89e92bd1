package dev.solverkit.exec.lang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.warm.WarmHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs a C or C++ program that was linked with {@code forks.c}, which forks for each input. */
public final class NativeSupport implements LanguageSupport {
    private static final String SOCKET_VARIABLE = "SOLVERKIT_FORKS_SOCKET";

    /** A larger executable holds a huge array, and is not worth reading. */
    private static final long MAX_BYTES = 16 * Limits.MEGABYTE;

    private static final String SCRIPT = "export " + SOCKET_VARIABLE + "=\"$0\"; exec \"$@\"";

    /** The executable itself shows whether it can fork, since the user's own build command may leave our file out. */
    @Override
    public Optional<WarmHost> host(RunCommand command, Platform platform, Scratch scratch) throws IOException {
        List<String> words = command.words();
        Path executable = Path.of(words.get(0));
        boolean canFork = platform.processes().isMeasured()
                && words.size() == 1
                && executable.startsWith(command.out())
                && Files.size(executable) <= MAX_BYTES
                && Files.readString(executable, ISO_8859_1).contains(SOCKET_VARIABLE);
        return canFork
                ? Optional.of(
                        WarmHost.forking(socket -> List.of("/bin/sh", "-c", SCRIPT, socket.toString(), words.get(0))))
                : Optional.empty();
    }
}
