package dev.solverkit.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.data.Tail;
import dev.solverkit.core.process.Launch;
import dev.solverkit.core.process.Running;
import dev.solverkit.core.process.SearchPath;
import dev.solverkit.core.process.Usage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** One run of a language's compiler on a program's sources. */
final class Compilation {
    static final Limits LIMITS = Limits.ofTime(120_000);
    private static final long STACK_BYTES = 64 * Limits.MEGABYTE;
    private static final String MAIN_CLASS_FILE = "main-class";

    private final String name;
    private final SourceTree sources;
    private final Language language;
    private final Path out;
    private final Scratch scratch;

    private final boolean drawn;

    /** Holds the files of {@link SupportFiles}, if the build needs them. */
    private final Path support;

    private List<Path> readByJavac = List.of();

    /** If {@code drawn}, the result takes its randomness from a recipe. */
    Compilation(String name, SourceTree sources, boolean drawn, Path out, Scratch scratch) throws IOException {
        this.name = name;
        this.sources = sources;
        this.out = out;
        this.scratch = scratch;
        this.drawn = drawn;
        Language plain = sources.language();
        List<String> draws = drawn ? plain.words("draws") : List.of();
        language = plain.with(
                "compiler",
                Stream.concat(plain.words("compiler").stream(), draws.stream()).toList());
        support = draws.isEmpty() ? out : SupportFiles.unpack(scratch);
    }

    /** Returns where a tool is, or else says what to install. */
    static Path requireInstalled(String tool, String program, Language language) {
        Optional<Path> found = SearchPath.find(tool);
        if (found.isEmpty() && new File(tool).isFile()) {
            throw new NoVerdictException(
                    "cannot start " + tool + ". If its disk allows no programs, set TMPDIR to a folder on another", "");
        }
        String install = language.words("install").isEmpty() ? tool : language.text("install");
        return found.orElseThrow(
                () -> new UsageException(program + " needs " + tool + ", which is not on the PATH. Install " + install
                        + ", or name another compiler as docs/programs.md shows"));
    }

    /** Returns all that the result depends on, other than what its files hold. */
    String describe() throws IOException {
        List<Object> facts = new ArrayList<>(List.of(
                language,
                sources.files(),
                sources.named(),
                sources.libraries(),
                LooseClasses.folders(sources.libraries()),
                Runtime.version(),
                Jvm.JAVA));
        language.words("variables")
                .forEach(variable -> facts.add(System.getenv().getOrDefault(variable, "")));
        if (!isInProcess()) {
            // Each word, since the first may be a wrapper such as ccache.
            requireInstalled(command("build").get(0), name, language);
            for (String word : Stream.concat(
                            command("compiler").stream(),
                            Stream.of(command("build").get(0)))
                    .toList()) {
                Optional<Path> tool = SearchPath.find(word);
                if (tool.isPresent()) {
                    facts.addAll(List.of(
                            tool.get().toRealPath(), Files.size(tool.get()), Files.getLastModifiedTime(tool.get())));
                }
            }
        }
        facts.addAll(List.of(outputOf("version"), drawn ? SupportFiles.text() : ""));
        return facts.toString();
    }

    /** Compiles, and returns the compiler's words if the source is at fault. */
    Optional<String> run() throws IOException {
        Tail words = new Tail();
        List<String> command = command("build");
        boolean compiled =
                isInProcess() ? javac(command.subList(1, command.size()), words) : execute(command, words, words);
        if (!compiled) {
            scratch.requireRoom();
            CompilerWords.requireSourceFault(name, words.text(), sources.files());
            return Optional.of(words.text());
        }
        if (language.words("run").contains("{class}")) {
            Optional<String> main = MainClass.of(out, sources);
            if (main.isEmpty()) {
                return Optional.of("no class has a method public static void main(String[])");
            }
            Files.writeString(out.resolve(MAIN_CLASS_FILE), main.get());
            if (drawn && language.words("run").equals(BuiltSource.PLAIN_JAVA)) {
                new JavaClasses(out).supplyRandomness();
            }
        }
        return Optional.empty();
    }

    /** Returns the files that the compiler read and the folders that it searched, or none if they cannot be known. */
    Optional<Set<Path>> inputs() throws IOException {
        Optional<List<Path>> read;
        if (isInProcess()) {
            read = Optional.of(readByJavac);
        } else if (!language.words("inputs").isEmpty()) {
            read = outputOf("inputs").map(text -> FileList.parse(text, sources.root()));
        } else if (language.values()
                .getOrDefault("siblings", language.words("endings"))
                .isEmpty()) {
            read = Optional.of(List.of());
        } else {
            read = SourceTree.filesInSmall(sources.root())
                    .map(files -> files.stream().filter(language::isSibling).toList());
        }
        return read.map(files -> Stream.concat(sources.files().stream(), files.stream())
                .map(sources.root()::resolve)
                .filter(file -> !file.startsWith(support))
                // A new file beside one of them may be found first, or be asked for with __has_include.
                .flatMap(file -> Stream.of(file, requireNonNullElse(file.getParent(), file)))
                .collect(toSet()));
    }

    /** Returns the placeholders of the command that runs the result. */
    Map<String, List<String>> fillingToRun() throws IOException {
        Map<String, List<String>> filling =
                filling("run", file -> sources.root().resolve(file).toString());
        if (language.words("run").contains("{class}")) {
            filling.put("class", List.of(Files.readString(out.resolve(MAIN_CLASS_FILE))));
        }
        return filling;
    }

    /** Compiles in this JVM. The arguments may name the sources. */
    private boolean javac(List<String> arguments, OutputStream messages) throws IOException {
        List<String> options = new ArrayList<>(arguments);
        options.removeAll(sources.files().stream().map(SourceTree::asWord).toList());
        List<Path> files = sources.files().stream().map(sources.root()::resolve).toList();
        List<Path> roots =
                new ArrayList<>(List.of(SourcePath.rootsOf(files.get(0)).get(0), sources.root()));
        roots.addAll(sources.libraries());
        SourcePath path = new SourcePath(sources.root(), roots, sources.libraries(), List.of());
        readByJavac = path.inputs();
        try (Writer out = new OutputStreamWriter(messages, UTF_8)) {
            return path.compile(files, options, out, null, task -> task.call());
        }
    }

    private boolean isInProcess() {
        return command("build").get(0).equals("{javac}");
    }

    private List<String> command(String key) {
        return language.command(key, filling(key, SourceTree::asWord));
    }

    private Map<String, List<String>> filling(String key, Function<Path, String> spelling) {
        Map<String, List<String>> filling = new HashMap<>(Map.of(
                "java",
                List.of(Jvm.JAVA),
                "out",
                List.of(out.toString()),
                "support",
                List.of(support.toString()),
                "sources",
                sources.files().stream().map(spelling).toList(),
                "package",
                sources.files().stream()
                        .filter(file -> file.getNameCount() == 1)
                        .map(spelling)
                        .toList()));
        if (language.text(key).contains("{source}")) {
            filling.put("source", List.of(spelling.apply(sources.entry(name))));
        }
        return filling;
    }

    /** Returns what one of the language's commands prints, or none if it has no such command or that fails. */
    private Optional<String> outputOf(String key) throws IOException {
        List<String> command = command(key);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        return !command.isEmpty() && execute(command, output, OutputStream.nullOutputStream())
                ? Optional.of(output.toString(UTF_8))
                : Optional.empty();
    }

    private boolean execute(List<String> command, OutputStream output, OutputStream errors) throws IOException {
        List<String> words = new ArrayList<>(command);
        words.set(0, SearchPath.find(words.get(0)).map(Path::toString).orElse(words.get(0)));
        // The system's messages stay in English, so that a fault of the machine can be told from the source's.
        Map<String, String> environment =
                Variables.with(Map.of("TMPDIR", scratch.newFolder().toString(), "LANGUAGE", "C"));
        Running.Ending ending = Running.start(
                        new Launch(words, sources.root(), environment, Launch.NO_INPUT, STACK_BYTES), output, errors)
                .finish(usage -> usage.breach(LIMITS).isPresent());
        int code = ending.exitCode();
        // From 126 on, it could not be started or a signal ended it.
        if (code >= 126) {
            String how = ending.usage()
                    .breach(LIMITS)
                    .map(Usage.Breach::message)
                    .orElse("ended with " + Running.describeExit(code));
            throw new NoVerdictException(
                    "the compiler of " + name + " " + how, errors instanceof Tail tail ? tail.text() : "");
        }
        return code == 0;
    }
}
