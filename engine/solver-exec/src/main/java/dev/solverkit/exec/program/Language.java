package dev.solverkit.exec.program;

import dev.solverkit.exec.process.Platform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How the sources of one language are built and run.
 *
 * @param values lists of words, by the keys of {@code languages.properties}
 */
public record Language(String id, Map<String, List<String>> values) {
    static final Set<String> KEYS = Set.of(
            "name",
            "endings",
            "shebang",
            "install",
            "entry",
            "compiler",
            "build",
            "inputs",
            "draws",
            "backwards",
            "include",
            "preprocess",
            "precompile",
            "debug",
            "debugRun",
            "debugEnvironment",
            "debugger",
            "siblings",
            "variables",
            "version",
            "libraries",
            "run",
            "environment",
            "outOfMemory",
            "aliases",
            "standards",
            "probe",
            "static",
            "staticProbe",
            "minimal",
            "crashCodes",
            "linux",
            "macos",
            "windows",
            "modules",
            "support",
            "encoding",
            "ignores");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    /** Sorts the values, because {@code toString} is part of cache keys and so must be the same in every JVM. */
    public Language {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    public String name() {
        return values.containsKey("name") ? text("name") : id;
    }

    /** Returns the compiler or interpreter that the language needs, if it is not installed. */
    public Optional<String> missingTool(Platform platform) {
        return Stream.of("build", "run")
                .flatMap(key -> command(key, Map.of()).stream().limit(1))
                .filter(tool -> !tool.contains("{") && platform.find(tool).isEmpty())
                .findFirst();
    }

    /**
     * Returns the language with an alias as its compiler, such as {@code python} for {@code python3}, if only the alias
     * is installed.
     */
    Language installedOn(Platform platform) {
        List<String> names = Stream.concat(words("compiler").stream(), words("aliases").stream())
                .toList();
        return words("aliases").isEmpty() || platform.findFirst(names).equals(platform.findFirst(words("compiler")))
                ? this
                : with(
                        "compiler",
                        List.of(platform.findFirst(names).orElseThrow().toString()));
    }

    /** Tells whether programs are Python 3 scripts, which {@code host.py} can run. */
    public boolean isPython() {
        return text("support").equals("python") && words("run").contains("{source}");
    }

    /** Tells whether programs can only validate inputs. Such a file is never part of the program beside it. */
    public boolean onlyValidates() {
        return text("support").equals("checktestdata");
    }

    /** Tells whether programs need their sources at run time, as scripts do. */
    public boolean runsItsSource() {
        return Stream.of("{source}", "{sources}", "{package}").anyMatch(text("run")::contains);
    }

    /** Returns a copy with another value for the key. */
    public Language with(String key, List<String> words) {
        Map<String, List<String>> changed = new TreeMap<>(values);
        changed.put(key, words);
        return new Language(id, changed);
    }

    /** Returns a copy with more words at the end of the key's value. */
    public Language adding(String key, List<String> more) {
        return more.isEmpty()
                ? this
                : with(key, Stream.concat(words(key).stream(), more.stream()).toList());
    }

    public List<String> words(String key) {
        return values.getOrDefault(key, List.of());
    }

    public String text(String key) {
        return String.join(" ", words(key));
    }

    public boolean isSource(Path file) {
        return endsWithAny(file, words("endings"));
    }

    /** Tells whether a file, such as a header, can affect the build of a source beside it. */
    public boolean isSibling(Path file) {
        return endsWithAny(file, siblingEndings());
    }

    /** Returns the endings of the files that a source may use, such as headers. */
    public List<String> siblingEndings() {
        return values.getOrDefault("siblings", words("endings"));
    }

    /**
     * Returns the key's value with its placeholders filled in. A placeholder that is a whole word may become several
     * words. A user's file name stays one word, and is never searched for placeholders.
     */
    public List<String> command(String key, Map<String, List<String>> placeholders) {
        List<String> command = new ArrayList<>();
        for (String word : words(key)) {
            Matcher placeholder = PLACEHOLDER.matcher(word);
            if (word.equals("{compiler}") && !key.equals("compiler")) {
                command.addAll(command("compiler", placeholders));
            } else if (placeholder.matches()) {
                command.addAll(placeholders.getOrDefault(placeholder.group(1), List.of(word)));
            } else {
                command.add(placeholder.replaceAll(found -> Matcher.quoteReplacement(
                        String.join(" ", placeholders.getOrDefault(found.group(1), List.of(found.group()))))));
            }
        }
        return command;
    }

    private static boolean endsWithAny(Path file, List<String> endings) {
        return endings.stream().anyMatch(file.toString()::endsWith);
    }
}
