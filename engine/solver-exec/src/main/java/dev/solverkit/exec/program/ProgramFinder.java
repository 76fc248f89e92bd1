package dev.solverkit.exec.program;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ShellWords;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out which {@link Program} a user means by a path or a command. */
public final class ProgramFinder {
    private static final Pattern INCLUDE = Pattern.compile("#\\h*include\\h*\"([\\w ./+-]+)\"");

    private final Languages languages;

    private final List<Path> libraries;
    private final Platform platform;

    /** Takes the folders whose sources and headers a program may use. */
    public ProgramFinder(Languages languages, List<Path> libraries) {
        this.languages = languages;
        this.libraries = libraries;
        platform = languages.platform();
    }

    /**
     * Finds the program for a path or a command, with or without arguments. Returns none if the first word is neither a
     * file nor on the PATH.
     *
     * @throws UsageException if the text names something that cannot be run, or is ambiguous
     */
    public Optional<Program> find(String text) throws IOException {
        List<String> words = new File(text).exists() ? List.of(text) : ShellWords.split(text, platform.os());
        String first = words.get(0);
        File here = new File(first);
        Optional<Path> installed = platform.isPath(first) ? Optional.empty() : platform.find(first);
        boolean isSource =
                here.isFile() && (isJar(first) || languages.of(here.toPath()).isPresent());
        if (installed.isPresent() && !isSource) {
            // With arguments, the user cannot mean a folder or a non-executable file of that name.
            boolean mayBeMeant = words.size() == 1 ? here.exists() : here.isFile() && here.canExecute();
            if (mayBeMeant && !Files.isSameFile(here.toPath(), installed.get())) {
                throw new UsageException(
                        first + " is both in this folder and on the PATH. Write ./" + first + " or " + installed.get());
            }
            return Optional.of(new Program.Command(text, words));
        }
        if (platform.isPath(first) && platform.os() != Platform.Os.WINDOWS && isScript(here)) {
            return Optional.of(new Program.Command(text, words));
        }
        return here.exists() || platform.find(first).isPresent()
                ? Optional.of(at(text, first, words.subList(1, words.size())))
                : Optional.empty();
    }

    /**
     * Turns a command such as {@code pypy3 gen.py} into the source that it runs, so that SolverKit can supply its
     * random numbers.
     */
    public Program asSource(Program program) {
        if (program instanceof Program.Command command
                && command.words().get(0).matches("(.*[/\\\\])?(python|pypy|py)(3[\\d.]*)?(\\.exe)?")) {
            List<String> words = command.words();
            Optional<Language> language = words.stream()
                    .skip(1)
                    .limit(1)
                    .filter(word -> new File(word).isFile())
                    .flatMap(word -> languages.of(Path.of(word)).stream())
                    .findFirst();
            if (language.isPresent() && language.get().isPython()) {
                List<String> interpreter =
                        List.of(platform.find(words.get(0)).orElseThrow().toString());
                return new Program.Source(
                        program.name(),
                        new SourceFiles.OnDisk(Path.of(words.get(1))),
                        language.get().with("compiler", interpreter),
                        words.subList(2, words.size()),
                        libraries);
            }
        }
        return program;
    }

    /** Returns the nearby files that may be part of a source's program. The list is empty if the file is no source. */
    public List<Path> sourcesAround(Path file) throws IOException {
        Optional<Language> language = languages.of(file);
        if (language.isEmpty()) {
            return List.of();
        }
        Path folder = SourceTree.rootsOf(file.toAbsolutePath()).get(0);
        Set<Path> sources = new LinkedHashSet<>();
        addIncluded(file.toAbsolutePath().normalize(), sources);
        SourceTree.filesInSmall(folder).orElse(Folders.list(folder)).stream()
                .map(folder::resolve)
                .filter(other ->
                        language.get().isSibling(other) || language.get().isSource(other))
                .forEach(sources::add);
        return List.copyOf(sources);
    }

    /** Follows {@code #include} lines, since a header such as {@code ../template.h} may lie outside the folder. */
    private static void addIncluded(Path file, Set<Path> found) throws IOException {
        if (Files.isRegularFile(file) && found.add(file)) {
            for (MatchResult header : INCLUDE.matcher(Text.decode(Files.readAllBytes(file)))
                    .results()
                    .toList()) {
                addIncluded(file.resolveSibling(header.group(1)).normalize(), found);
            }
        }
    }

    /** Returns the program in an existing file or folder. */
    public Program at(String path) throws IOException {
        return at(path, path, List.of());
    }

    private Program at(String name, String word, List<String> arguments) throws IOException {
        Path path = Path.of(word);
        if (Files.exists(path) && !Files.isReadable(path)) {
            throw new UsageException("cannot read " + path + ": permission denied");
        }
        if (Files.isDirectory(path)) {
            return new Program.Source(name, new SourceFiles.OnDisk(path), languageOf(path), arguments, libraries);
        }
        if (isJar(word)) {
            requireMainClass(path);
            return new Program.Jar(name, path, arguments);
        }
        Optional<Language> language = languages.of(path);
        if (language.isPresent()) {
            return new Program.Source(
                    name,
                    new SourceFiles.OnDisk(path),
                    languages.ofShebang(firstLine(path)).orElse(language.get()),
                    arguments,
                    libraries);
        }
        String command = platform.isPath(word) ? word : "." + File.separator + word;
        if (platform.find(command).isEmpty()) {
            throw new UsageException("cannot start " + word + ": it is not executable, and no language has its ending."
                    + " Give a command such as 'sh " + word
                    + "', or add its language as docs/reference/programs.md shows");
        }
        return new Program.Command(
                name, Stream.concat(Stream.of(command), arguments.stream()).toList());
    }

    private Language languageOf(Path folder) throws IOException {
        List<Language> found = SourceTree.filesIn(folder).stream()
                .flatMap(file -> languages.of(file).stream())
                .filter(language -> !language.onlyValidates())
                .distinct()
                .toList();
        if (found.size() != 1) {
            throw new UsageException(
                    "a folder is a program if it holds the sources of one language, but " + folder
                            + " holds "
                            + (found.isEmpty()
                                    ? "none"
                                    : found.stream()
                                            .map(Language::name)
                                            .sorted()
                                            .collect(joining(" and ")))
                            + ". Name a source file",
                    Remedy.TESTS_APART);
        }
        return found.get(0);
    }

    /**
     * Tells whether a file is executable and starts with {@code #!}. Called as {@code ./sol.py}, it runs with that
     * interpreter.
     */
    private static boolean isScript(File file) throws IOException {
        return file.isFile()
                && file.canExecute()
                && file.canRead()
                && firstLine(file.toPath()).matches("#! ?/[^\r]*");
    }

    private static boolean isJar(String word) {
        return word.toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    private static String firstLine(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Text.decode(in.readNBytes(256)).split("\n", -1)[0];
        }
    }

    private static void requireMainClass(Path file) {
        try (JarFile jar = new JarFile(file.toFile())) {
            Manifest manifest = jar.getManifest();
            if (manifest == null || manifest.getMainAttributes().getValue("Main-Class") == null) {
                throw new UsageException(file + " has no Main-Class in its manifest", Remedy.AS_PLUGIN);
            }
        } catch (IOException e) {
            throw new UsageException("cannot read " + file + " as a jar", e);
        }
    }
}
