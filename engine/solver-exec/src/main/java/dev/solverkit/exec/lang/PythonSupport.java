package dev.solverkit.exec.lang;

import static java.util.Objects.requireNonNull;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.warm.WarmHost;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs a Python 3 script through {@code host.py}, which supplies its random numbers and forks for each input. */
public final class PythonSupport implements LanguageSupport {
    @Override
    public boolean canSupplyRandomness(Language language) {
        return language.isPython();
    }

    @Override
    public List<String> withRandomness(RunCommand command, Scratch scratch) throws IOException {
        return throughHost(command, "-", scratch);
    }

    @Override
    public Optional<WarmHost> host(RunCommand command, Platform platform, Scratch scratch) {
        return command.language().isPython() && platform.processes().isMeasured()
                ? Optional.of(WarmHost.forking(socket -> throughHost(command, socket.toString(), scratch)))
                : Optional.empty();
    }

    private static List<String> throughHost(RunCommand command, String address, Scratch scratch) throws IOException {
        Map<String, List<String>> placeholders = new HashMap<>(command.placeholders());
        placeholders.put(
                "source",
                List.of(
                        SupportFiles.in(scratch).resolve("host.py").toString(),
                        address,
                        requireNonNull(placeholders.get("source")).get(0)));
        return command.language().command("run", placeholders);
    }
}
