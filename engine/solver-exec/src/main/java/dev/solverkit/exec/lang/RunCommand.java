package dev.solverkit.exec.lang;

import dev.solverkit.exec.program.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The command that starts a built source.
 *
 * @param placeholders the values for the language's key {@code run}
 * @param out the folder of the build
 */
public record RunCommand(Language language, Map<String, List<String>> placeholders, Path out) {
    public List<String> words() {
        return language.command("run", placeholders);
    }
}
