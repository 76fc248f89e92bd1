package dev.solverkit.cli;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Parses {@code solver.properties}.
 *
 * <p>The folder may be a stranger's. So its file can set only roles, limits and comparisons: it cannot lift the confinement, pass a flag to
 * a compiler, or name a file to write.
 */
final class SettingsFile {
    static final List<String> ROLES =
            List.of("reference", "generator", "input-validator", "checker", "validator", "interactor");
    private static final List<String> COMPARISONS = List.of("compare", "ignore-case", "float-tolerance");

    /** Each entry lists ways to do one thing, of which only one may be chosen. */
    static final List<List<List<String>>> ALTERNATIVES = List.of(
            List.of(List.of("checker"), List.of("validator"), COMPARISONS),
            List.of(List.of("generator"), List.of("bounds")));

    private static final List<String> KEYS = Stream.of(
                    ROLES, List.of("time-limit", "memory-limit", "bounds"), COMPARISONS)
            .flatMap(List::stream)
            .toList();
    private static final int MAX_BYTES = 64 << 10;

    private SettingsFile() {}

    /**
     * Returns the file's values by their keys. Java's {@code Properties} would take the backslash of a Windows path or of a formula for an escape, and allow a key twice.
     *
     * @throws UsageException if the file is malformed
     */
    static Map<String, String> read(Path file) {
        Map<String, String> values = new TreeMap<>();
        ByteSource source = () -> Files.newInputStream(file);
        for (String line : Text.decode(source.readWhole(file.toString(), MAX_BYTES))
                .lines()
                .toList()) {
            String[] parts =
                    line.replaceFirst("^\\s*!.*|(^|\\s)#.*", "").strip().split("\\s*[=:]\\s*|\\s+", 2);
            String key = parts[0];
            String value = parts.length > 1 ? parts[1] : "";
            if (key.isEmpty() && parts.length == 1) {
                continue;
            }
            if (key.contains("\0")) {
                throw new UsageException(file + " is no text in UTF-8. Save it as UTF-8");
            } else if (!KEYS.contains(key)) {
                throw new UsageException(file + ": a key must be one of " + String.join(", ", KEYS) + ", but is \""
                        + Text.clip(key, 40) + "\"");
            } else if (value.isEmpty()) {
                throw new UsageException(file + ": " + key + " has no value");
            } else if (values.put(key, value) != null) {
                throw new UsageException(file + ": " + key + " may be given only once");
            }
        }
        for (List<List<String>> ways : ALTERNATIVES) {
            List<String> chosen = ways.stream()
                    .flatMap(way -> way.stream().filter(values::containsKey).limit(1))
                    .toList();
            if (chosen.size() > 1) {
                throw new UsageException(file + ": choose one of " + String.join(" and ", chosen));
            }
        }
        return values;
    }
}
