package dev.solverkit.cli;

import static dev.solverkit.cli.SettingsFile.ROLES;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ShellWords;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options that a command takes from the {@link SettingsFile} in a problem's folder, as picocli's default values. */
public final class FolderSettings implements IDefaultValueProvider {
    public static final String NAME = "solver.properties";

    private static final Set<String> COMMANDS = Set.of("test", "stress", "shrink", "harden");
    private static final String FILE_NAME = "\\S*\\.[A-Za-z]\\w*";

    private final Path folder;
    private final Map<String, String> written = new TreeMap<>();

    /** The keys whose values this command has taken. */
    private final Set<String> used = new TreeSet<>();

    private Optional<String> whyIgnored = Optional.empty();

    private FolderSettings(Path folder) {
        this.folder = folder;
    }

    /** Tells whether the folder of a source names an interactor. */
    public static boolean isInteractive(Path source) {
        Path folder = folderOf(source);
        return hasFile(folder) && SettingsFile.read(folder.resolve(NAME)).containsKey("interactor");
    }

    /**
     * Reads the file beside the tests that a command names, or else beside its sources, or in the current folder if it names nothing.
     *
     * @throws UsageException if the file is malformed
     */
    public static Optional<FolderSettings> forCommand(ParseResult command) {
        if (!COMMANDS.contains(command.commandSpec().name())) {
            return Optional.empty();
        }
        List<String> named = Stream.concat(
                        command.matchedPositionals().stream(), Stream.ofNullable(command.matchedOption("--program")))
                .flatMap(argument -> argument.originalStringValues().stream())
                .toList();
        List<Path> sources = named.stream()
                .map(text -> text.replaceFirst("(?<=\\.md|\\.markdown):\\d+$", ""))
                .filter(text -> new File(text).exists())
                .map(Path::of)
                .toList();
        Optional<FolderSettings> ofTests =
                Optional.ofNullable(command.<Path>matchedOptionValue("--tests", null)).stream()
                        .flatMap(tests -> Stream.of(
                                tests.normalize(), tests.resolveSibling("").normalize()))
                        .filter(FolderSettings::hasFile)
                        .findFirst()
                        .map(FolderSettings::new);
        Optional<FolderSettings> settings = ofTests.or(() -> (named.isEmpty()
                        ? Stream.of(Path.of(""))
                        : sources.stream().map(FolderSettings::folderOf))
                .filter(FolderSettings::hasFile)
                .findFirst()
                .map(FolderSettings::new));
        settings.ifPresent(found -> {
            found.whyIgnored = ofTests.isPresent() ? Optional.empty() : found.whyNotToTrust(command, sources);
            if (found.whyIgnored.isEmpty()) {
                found.written.putAll(SettingsFile.read(found.file()));
                found.chooseKeys(command, sources);
            }
        });
        return settings;
    }

    /** Returns the settings that a parsed command has got. */
    public static Optional<FolderSettings> of(CommandSpec command) {
        return command.defaultValueProvider() instanceof FolderSettings settings
                ? Optional.of(settings)
                : Optional.empty();
    }

    public Path file() {
        return folder.resolve(NAME);
    }

    /** Returns the programs that have a role, also those that this command does not use. */
    public List<String> helpers() {
        return ROLES.stream().filter(written::containsKey).map(this::valueOf).toList();
    }

    /** Returns the words for a header, unless the command has taken nothing from the file. */
    public Optional<String> describe() {
        return whyIgnored
                .map(reason -> file() + " is ignored, since " + reason)
                .or(() ->
                        Optional.of(String.join(", ", used) + " from " + file()).filter(any -> !used.isEmpty()));
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        String key =
                argument instanceof OptionSpec option ? option.longestName().substring(2) : "";
        return used.contains(key) ? valueOf(key) : null;
    }

    /** A student's file must change the rules neither for the others, nor for the tests of a coach who works in another folder. */
    private Optional<String> whyNotToTrust(ParseResult command, List<Path> sources) {
        Path real = Folders.real(folder);
        if (sources.stream().anyMatch(source -> !Folders.real(folderOf(source)).equals(real))) {
            return Optional.of("the programs are in several folders");
        }
        boolean isProblemElsewhere = Stream.of("--tests", "--statement")
                .map(option -> command.matchedOptionValue(option, folder))
                .anyMatch(place -> !Folders.real(place).startsWith(real));
        return isProblemElsewhere && !real.equals(Folders.real(Path.of("")))
                ? Optional.of("the problem is in another folder")
                : Optional.empty();
    }

    private void chooseKeys(ParseResult command, List<Path> sources) {
        Predicate<String> isGiven = key -> command.hasMatchedOption("--" + key);
        written.keySet().stream()
                .filter(key -> command.commandSpec().findOption("--" + key) != null && !isGiven.test(key))
                .forEach(used::add);
        // If the command line chooses one way to do a thing, the file's other ways are dropped.
        for (List<List<String>> ways : SettingsFile.ALTERNATIVES) {
            if (ways.stream().flatMap(List::stream).anyMatch(isGiven)) {
                ways.stream().filter(way -> way.stream().noneMatch(isGiven)).forEach(way -> way.forEach(used::remove));
            }
        }
        // The reference itself may be judged, and is then no reference.
        if (sources.size() == 1
                && used.contains("reference")
                && Path.of(valueOf("reference"))
                        .normalize()
                        .equals(sources.get(0).normalize())) {
            used.remove("reference");
        }
        for (String role : ROLES) {
            if (used.contains(role)
                    && requireNonNull(written.get(role)).matches(FILE_NAME)
                    && !new File(valueOf(role)).exists()) {
                throw new UsageException(file() + ": the " + role + " " + valueOf(role) + " does not exist");
            }
        }
    }

    /** The files in a role are named relative to the folder, whatever the current folder is. */
    private String valueOf(String key) {
        String value = requireNonNull(written.get(key));
        if (!ROLES.contains(key) || folder.toString().isEmpty()) {
            return value;
        } else if (new File(folder.toFile(), value).exists() || value.matches(FILE_NAME)) {
            return folder.resolve(value).toString();
        }
        return ShellWords.join(ShellWords.split(value, Platform.current().os()).stream()
                .map(word -> new File(folder.toFile(), word).isFile()
                        ? folder.resolve(word).toString()
                        : word)
                .toList());
    }

    private static Path folderOf(Path source) {
        return (Files.isDirectory(source) ? source : source.resolveSibling("")).normalize();
    }

    private static boolean hasFile(Path folder) {
        return Files.isRegularFile(folder.resolve(NAME));
    }
}
