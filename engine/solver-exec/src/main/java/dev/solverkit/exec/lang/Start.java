package dev.solverkit.exec.lang;

import dev.solverkit.exec.program.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How a source that has been built is started.
 *
 * @param filling the values of its language's placeholders
 * @param out the folder of its build
 */
public record Start(Language language, Map<String, List<String>> filling, Path out) {
    public List<String> command() {
        return language.command("run", filling);
    }
}
