package dev.solverkit.exec.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ShellWords;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * All known languages: the built-in ones and those of extension jars, with the changes in the user's {@code
 * languages.properties}.
 */
public final class Languages {
    private static final String FILE = "languages.properties";

    /** The user's languages come first, so that a new language can take over a file ending. */
    private final List<Language> languages = new ArrayList<>();

    private final Set<String> usersKeys = new HashSet<>();
    /** The user's settings for languages that an extension may still add. */
    private final Map<String, Map<String, List<String>>> incomplete = new TreeMap<>();

    /** The ids of the built-in languages and of those from extensions. */
    private final Set<String> providedIds = new HashSet<>();

    private final Platform platform;

    /** Reads the user's file, if there is one. The consumer may {@linkplain #add add} more languages. */
    Languages(Platform platform, Consumer<Languages> additions) {
        this(Folders.config().map(folder -> folder.resolve(FILE)), platform, additions);
    }

    public Languages(Optional<Path> userFile, Platform platform, Consumer<Languages> additions) {
        this.platform = platform;
        Map<String, Map<String, List<String>>> byId = new LinkedHashMap<>();
        userFile.filter(Files::exists).ifPresent(file -> read(() -> Files.newInputStream(file), file.toString(), byId));
        byId.forEach((id, values) -> values.keySet().forEach(key -> usersKeys.add(id + "." + key)));
        providedIds.addAll(read(() -> requireNonNull(Languages.class.getResourceAsStream(FILE)), FILE, byId));
        byId.forEach((id, values) -> {
            Language language = new Language(id, values);
            if (isComplete(language)) {
                languages.add(installed(language));
            } else {
                incomplete.put(id, values);
            }
        });
        additions.accept(this);
        userFile.ifPresent(this::requireComplete);
    }

    /**
     * Adds a language from an extension. The user's file overrides it key by key.
     *
     * @throws UsageException if it lacks a required key, or has the id or a file ending of another language
     */
    public void add(LanguageDefinition definition) {
        String id = definition.id();
        Map<String, List<String>> values = new TreeMap<>();
        definition.values().forEach((key, value) -> values.put(key, words(id + "." + key, value)));
        Language own = new Language(id, values);
        if (!isComplete(own)) {
            throw new UsageException("the language " + id + " needs the keys endings and run");
        }
        for (Language other : languages) {

            if (providedIds.contains(other.id())
                    && (other.id().equals(id) || !Collections.disjoint(other.words("endings"), own.words("endings")))) {
                throw new UsageException("the language " + id + " has the id or an ending of " + other.name());
            }
        }
        values.putAll(incomplete.getOrDefault(id, Map.of()));
        incomplete.remove(id);
        providedIds.add(id);
        languages.add(installed(new Language(id, values)));
    }

    /** Throws a {@link UsageException} if the user's file has keys of a language that nothing defines. */
    private void requireComplete(Path userFile) {
        incomplete.keySet().stream().findFirst().ifPresent(id -> {
            throw new UsageException(userFile + ": a language needs " + id + ".endings and " + id
                    + ".run. To change one of ours, use its id, such as cpp or python3");
        });
    }

    private Language installed(Language language) {
        return isSetByUser(language.id() + ".compiler") ? language : language.installedOn(platform);
    }

    private static boolean isComplete(Language language) {
        return !language.words("endings").isEmpty() && !language.words("run").isEmpty();
    }

    /** Tells whether the user's file sets a key, such as {@code python3.compiler}. */
    public boolean isSetByUser(String key) {
        return usersKeys.contains(key);
    }

    public Platform platform() {
        return platform;
    }

    public Optional<Language> of(Path file) {
        return languages.stream().filter(language -> language.isSource(file)).findFirst();
    }

    /** Returns the language that a word stands for, which may be its id, an alias or an ending: {@code cpp}, {@code c++} or {@code py}. */
    public Optional<Language> called(String word) {
        return withId(word)
                .or(() -> languages.stream()
                        .filter(language -> language.words("aliases").contains(word))
                        .findFirst())
                .or(() -> languages.stream()
                        .filter(language -> language.words("endings").contains("." + word))
                        .findFirst());
    }

    public Optional<Language> withId(String id) {
        return languages.stream().filter(language -> language.id().equals(id)).findFirst();
    }

    /**
     * Returns the language that a first line such as {@code #!/usr/bin/python2.7} selects through its key {@code
     * shebang}.
     */
    public Optional<Language> ofShebang(String line) {
        return languages.stream()
                .filter(language -> line.startsWith("#!")
                        && language.words("shebang").stream().anyMatch(line::contains))
                .findFirst();
    }

    /** Adds a file's values to those that are not set yet, and returns the ids of the file's languages. */
    private Set<String> read(ByteSource source, String file, Map<String, Map<String, List<String>>> byId) {
        Properties lines = new Properties();
        try (InputStream in = source.open()) {
            // A backslash belongs to the command, as in a Windows path. No-break spaces come from text pasted from a
            // web page.
            lines.load(new StringReader(
                    Text.decode(in.readAllBytes()).replace("\\", "\\\\").replace('\u00A0', ' ')));
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
        for (String name : new TreeSet<>(lines.stringPropertyNames())) {
            try {
                List<String> words = words(name, lines.getProperty(name));
                String[] idAndKey = name.split("\\.", 2);
                byId.computeIfAbsent(idAndKey[0], id -> new TreeMap<>()).putIfAbsent(idAndKey[1], words);
            } catch (UsageException e) {
                throw new UsageException(file + ": " + e.getMessage());
            }
        }
        return lines.stringPropertyNames().stream()
                .map(name -> name.split("\\.")[0])
                .collect(toSet());
    }

    /** Checks a key such as {@code cpp.compiler}, and splits its value into words. */
    private List<String> words(String name, String value) {
        if (!name.contains(".") || !Language.KEYS.contains(name.substring(name.indexOf('.') + 1))) {
            throw new UsageException("a key must be like cpp.compiler, and end with one of "
                    + String.join(", ", new TreeSet<>(Language.KEYS)) + ", but is \"" + Text.clip(name, 40) + "\"");
        }
        try {
            return value.isBlank() ? List.of() : ShellWords.split(value, platform.os());
        } catch (UsageException e) {
            throw new UsageException(name + ": " + e.getMessage());
        }
    }
}
