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

/** Runs a script for a Python 3 through {@code host.py}, which supplies its randomness and forks for each input. */
public final class PythonSupport implements LanguageSupport {
    @Override
    public boolean canSupplyRandomness(Language language) {
        return language.isPython();
    }

    @Override
    public List<String> withRandomness(Start start, Scratch scratch) throws IOException {
        return throughHost(start, "-", scratch);
    }

    @Override
    public Optional<WarmHost> host(Start start, Platform platform, Scratch scratch) {
        return start.language().isPython() && platform.processes().isMeasured()
                ? Optional.of(WarmHost.forking(socket -> throughHost(start, socket.toString(), scratch)))
                : Optional.empty();
    }

    private static List<String> throughHost(Start start, String address, Scratch scratch) throws IOException {
        Map<String, List<String>> longer = new HashMap<>(start.filling());
        longer.put(
                "source",
                List.of(
                        SupportFiles.in(scratch).resolve("host.py").toString(),
                        address,
                        requireNonNull(longer.get("source")).get(0)));
        return start.language().command("run", longer);
    }
}
