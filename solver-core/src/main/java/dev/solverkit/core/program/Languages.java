package dev.solverkit.core.program;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.ByteSource;
import dev.solverkit.core.data.Folders;
import dev.solverkit.core.process.Platform;
import dev.solverkit.core.process.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The languages that are known: ours, with the changes in the user's file. */
public final class Languages {
    private static final String FILE = "languages.properties";

    /** The user's come first, so that a new language can take over an ending. */
    private final List<Language> languages = new ArrayList<>();

    private final Set<String> usersKeys = new HashSet<>();
    private final Platform platform;

    /** Reads the user's file, if there is one. */
    public Languages() {
        this(Platform.current());
    }

    public Languages(Platform platform) {
        this(Folders.config().map(folder -> folder.resolve(FILE)), platform);
    }

    Languages(Optional<Path> userFile, Platform platform) {
        this.platform = platform;
        Map<String, Map<String, List<String>>> byId = new LinkedHashMap<>();
        userFile.filter(Files::exists).ifPresent(file -> read(() -> Files.newInputStream(file), file.toString(), byId));
        byId.forEach((id, values) -> values.keySet().forEach(key -> usersKeys.add(id + "." + key)));
        read(() -> requireNonNull(Languages.class.getResourceAsStream(FILE)), FILE, byId);
        byId.forEach((id, values) -> {
            Language language = new Language(id, values);
            languages.add(isSetByUser(id + ".compiler") ? language : language.installedOn(platform));
        });
        for (Language language : languages) {
            if (language.words("endings").isEmpty() || language.words("run").isEmpty()) {
                throw new UsageException(
                        userFile.orElseThrow() + ": a language needs " + language.id() + ".endings and " + language.id()
                                + ".run. To change one of ours, use its id, such as cpp or python3");
            }
        }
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

    public Optional<Language> withId(String id) {
        return languages.stream().filter(language -> language.id().equals(id)).findFirst();
    }

    /** Returns the language whose interpreter a first line such as {@code #!/usr/bin/python2.7} names, if one asks for that. */
    public Optional<Language> ofShebang(String line) {
        return languages.stream()
                .filter(language -> line.startsWith("#!")
                        && language.words("shebang").stream().anyMatch(line::contains))
                .findFirst();
    }

    /** Adds the values that are not set yet. */
    private void read(ByteSource source, String file, Map<String, Map<String, List<String>>> byId) {
        Properties lines = new Properties();
        try (InputStream in = source.open()) {
            // A backslash is for the command, as in a Windows path. A no-break space comes with text from a web page.
            lines.load(new StringReader(
                    Text.decode(in.readAllBytes()).replace("\\", "\\\\").replace('\u00A0', ' ')));
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
        for (String name : new TreeSet<>(lines.stringPropertyNames())) {
            String[] idAndKey = name.split("\\.", 2);
            if (idAndKey.length < 2 || !Language.KEYS.contains(idAndKey[1])) {
                throw new UsageException(file + ": a key must be like cpp.compiler, and end with one of "
                        + String.join(", ", new TreeSet<>(Language.KEYS)) + ", but is \"" + Text.clip(name, 40) + "\"");
            }
            String value = lines.getProperty(name);
            try {
                byId.computeIfAbsent(idAndKey[0], id -> new TreeMap<>())
                        .putIfAbsent(idAndKey[1], value.isBlank() ? List.of() : Words.split(value, platform.os()));
            } catch (UsageException e) {
                throw new UsageException(file + ": " + name + ": " + e.getMessage());
            }
        }
    }
}
