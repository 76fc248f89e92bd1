package dev.solverkit.exec.lang;

import dev.solverkit.exec.program.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How a source that has been built is started.
 *
 * @param placeholders the values of its language's placeholders
 * @param out the folder of its build
 */
public record RunCommand(Language language, Map<String, List<String>> placeholders, Path out) {
    public List<String> words() {
        return language.command("run", placeholders);
    }
}
