package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.lang.SupportFiles;
import dev.solverkit.exec.lang.java.Encoding;
import dev.solverkit.exec.lang.java.LooseClasses;
import dev.solverkit.exec.lang.java.MainClass;
import dev.solverkit.exec.lang.java.SourcePath;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.workspace.Obstacles;
import dev.solverkit.exec.workspace.ToolCaches;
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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run of a language's compiler on a program's sources. */
final class Compilation {
    private static final String MAIN_CLASS_FILE = "main-class";

    /** A script's build may list here the modules that its interpreter brings. */
    private static final String STANDARD_MODULES_FILE = "standard-modules";

    /** With less room than this, a compiler may have failed on its temporary files. */
    private static final long ROOM_BYTES = 16 * Limits.MEGABYTE;

    /** A driver exits with 1 also when the system has killed one of its parts. No line that quotes a source starts like this. */
    private static final Pattern KILLED_PART =
            Pattern.compile("(?m)^[\\w+.-]+: (fatal )?error: .*(signal terminated program|terminated with signal)");

    private final String name;
    private final SourceTree sources;
    private final Language language;
    private final Path out;
    private final Scratch scratch;

    private final boolean drawn;
    private final Toolchain toolchain;
    private final Platform platform;

    /** Holds the files of {@link SupportFiles}, once a compiler is to run. */
    private Path support;

    /** The names under which the compiler gets the sources. */
    private List<Path> given;

    private List<String> standard = List.of();

    private List<Path> readByJavac = List.of();
    /** The folder of the precompiled header, if the compiler has used one. */
    private Optional<Path> headerFolder = Optional.empty();

    /** If {@code drawn}, the result takes its randomness from a recipe. */
    Compilation(String name, SourceTree sources, boolean drawn, Path out, Toolchain toolchain, Scratch scratch) {
        this.toolchain = toolchain;
        platform = toolchain.platform();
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
        support = out;
        given = sources.files();
    }

    /** Returns the language as its user has it. */
    Language language() {
        return sources.language();
    }

    Path root() {
        return sources.root();
    }

    Path out() {
        return out;
    }

    boolean isDrawn() {
        return drawn;
    }

    Platform platform() {
        return platform;
    }

    /** Returns where a tool is, or else says what to install. */
    static Path requireInstalled(String tool, String program, Language language, Platform platform) {
        Optional<Path> found = platform.find(tool);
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
        language.words("variables").forEach(variable -> facts.add(platform.variable(variable)));
        if (!isInProcess()) {
            // Each word, since the first may be a wrapper such as ccache.
            requireInstalled(command("build").get(0), name, language, platform);
            for (String word : Stream.concat(
                            command("compiler").stream(),
                            Stream.of(command("build").get(0)))
                    .toList()) {
                Optional<Path> tool = platform.find(word);
                if (tool.isPresent()) {
                    facts.addAll(List.of(
                            tool.get().toRealPath(), Files.size(tool.get()), Files.getLastModifiedTime(tool.get())));
                }
            }
        }
        facts.addAll(List.of(outputOf(command("version")), drawn, platform.os(), SupportFiles.text()));
        return facts.toString();
    }

    /** Returns what its runs depend on, other than its files. An interpreter is asked, since it may be a version manager's stand-in. */
    String describeRun() throws IOException {
        List<String> command = language.command("run", Map.of());
        ByteArrayOutputStream version = new ByteArrayOutputStream();
        if (language.runsItsSource() && platform.find(command.get(0)).isPresent()) {
            execute(List.of(command.get(0), "--version"), Set.of(), version, version);
        }
        return List.of(
                        language,
                        sources.named(),
                        platform.find(command.get(0)),
                        version.toString(UTF_8),
                        outputOf(command("libraries")))
                .toString();
    }

    /**
     * Compiles, and returns the compiler's words if the source is at fault.
     *
     * @param hidden the real paths that the compiler may not read
     * @throws NoVerdictException if the compiler or the disk is at fault
     */
    Optional<String> run(Set<Path> hidden) throws IOException {
        Tail words = new Tail();
        if (!compile(hidden, words)) {
            String said = words.text() + Obstacles.ofBuild(words.text(), toolchain);
            scratch.requireRoom(ROOM_BYTES);
            if (KILLED_PART.matcher(said).find()) {
                throw new NoVerdictException(
                        "the compiler of " + name + " was killed, perhaps for lack of memory", said);
            } else if (!compilesAMinimalProgram(hidden)) {
                throw new NoVerdictException(
                        "the compiler of " + name + " fails even on an empty program, so check its command and flags",
                        said);
            }
            return Optional.of(said);
        }
        if (language.words("run").contains("{class}")) {
            Optional<String> main = MainClass.of(out, sources);
            if (main.isEmpty()) {
                return Optional.of("no class has a method public static void main(String[])");
            }
            Files.writeString(out.resolve(MAIN_CLASS_FILE), main.get());
        }
        if (drawn && Supports.of(language).canSupplyRandomness(language)) {
            Supports.of(language).supplyRandomness(out);
        }
        return Optional.empty();
    }

    /** Returns the names of the modules that a script's interpreter brings, as far as its build has listed them. */
    Set<String> standardModules() throws IOException {
        Path list = out.resolve(STANDARD_MODULES_FILE);
        return Files.exists(list)
                ? Set.copyOf(List.of(Files.readString(list).strip().split(" ")))
                : Set.of();
    }

    Optional<String> preprocess() throws IOException {
        prepare();
        return outputOf(command("preprocess"));
    }

    /** Returns the files that the compiler read and the folders that it searched, or none if they cannot be known. */
    Optional<Set<Path>> inputs() throws IOException {
        Optional<List<Path>> read;
        List<Path> missing = List.of();
        if (isInProcess()) {
            read = Optional.of(readByJavac);
        } else if (!language.words("inputs").isEmpty()) {
            List<String> listing = new ArrayList<>(command("inputs"));
            headerFolder.ifPresent(folder -> listing.addAll(List.of("-I" + folder, "-fpch-preprocess")));
            read = outputOf(listing).map(text -> FileList.parse(text, sources.root()));
            List<String> words = new ArrayList<>(command("compiler"));
            language.words("variables").forEach(variable -> words.addAll(platform.paths(variable)));
            if (Headers.hasUnlistedInputs(sources.root(), read.orElse(List.of()), words)) {
                return Optional.empty();
            }
            missing = Headers.lookedFor(sources.root(), read.orElse(List.of()), words);
        } else if (language.values()
                .getOrDefault("siblings", language.words("endings"))
                .isEmpty()) {
            read = Optional.of(List.of());
        } else {
            read = SourceTree.filesInSmall(sources.root())
                    .map(files -> files.stream().filter(language::isSibling).toList());
        }
        if (read.isEmpty()) {
            return Optional.empty();
        }
        Set<Path> inputs = new HashSet<>(missing);
        for (Path file : Stream.concat(sources.files().stream(), read.get().stream())
                .map(sources.root()::resolve)
                .toList()) {
            // A new file beside one of them may be found first.
            inputs.addAll(List.of(file, requireNonNullElse(file.getParent(), file)));
        }
        // A flag may name an object file or a jar.
        command("compiler").stream()
                .skip(1)
                .map(word -> FileList.resolve(word, sources.root()))
                .filter(File::isFile)
                .map(File::toPath)
                .forEach(inputs::add);
        inputs.removeIf(file -> file.startsWith(support)
                || headerFolder.filter(file::startsWith).isPresent());
        return Optional.of(inputs);
    }

    /** Returns the placeholders of the command that runs the result, in which a source is where the function puts it. */
    Map<String, List<String>> fillingToRun(UnaryOperator<Path> place) throws IOException {
        Map<String, List<String>> filling = filling(
                "run",
                file -> place.apply(Folders.real(sources.root().resolve(file))).toString());
        if (language.words("run").contains("{class}")) {
            filling.put("class", List.of(Files.readString(out.resolve(MAIN_CLASS_FILE))));
        }
        return filling;
    }

    private boolean compile(Set<Path> hidden, Tail words) throws IOException {
        if (isInProcess()) {
            return javac(hidden, words);
        }
        prepare();
        List<String> command = new ArrayList<>(command("build"));
        Optional<PrecompiledHeader> header = given.size() == 1
                ? PrecompiledHeader.of(sources.root().resolve(given.get(0)), command("precompile"), language, toolchain)
                : Optional.empty();
        headerFolder = header.filter(PrecompiledHeader::isReady).map(PrecompiledHeader::folder);
        headerFolder.ifPresent(folder -> command.add("-I" + folder));
        boolean compiled = execute(command, hidden, words, words);
        if (compiled && headerFolder.isEmpty()) {
            header.ifPresent(PrecompiledHeader::start);
        }
        return compiled;
    }

    /** A compiler has one exit code for a wrong source, a wrong flag and a missing library. Only in the first case does it compile a program that is known to be right. */
    private boolean compilesAMinimalProgram(Set<Path> hidden) throws IOException {
        if (language.words("minimal").isEmpty()) {
            return true;
        }
        Path file = Files.writeString(
                scratch.newBuildFolder()
                        .resolve("Main" + language.words("endings").get(0)),
                language.text("minimal") + "\n");
        SourceTree minimal = new SourceTree(
                sources.root(), sources.language(), List.of(file), Optional.of(file), sources.libraries());
        return new Compilation(name, minimal, false, scratch.newBuildFolder(), toolchain, scratch)
                .compile(hidden, new Tail());
    }

    /** Does what only a compiler that really runs needs. */
    private void prepare() throws IOException {
        support = SupportFiles.in(scratch);
        for (Path file : language.text("encoding").equals("UTF-8") ? given : List.<Path>of()) {
            Encoding.requireUtf8(
                    file.toString(), Files.readAllBytes(sources.root().resolve(file)));
        }
        if (given.size() == 1 && String.valueOf(given.get(0).getFileName()).matches(language.text("ignores"))) {
            Path plain = Files.createTempDirectory(support, "renamed")
                    .resolve("main" + language.words("endings").get(0));
            given = List.of(Files.copy(sources.root().resolve(given.get(0)), plain));
        }
        for (String newest :
                language.words("compiler").contains("{standard}") ? language.words("standards") : List.<String>of()) {
            standard = List.of(newest);
            if (outputOf(command("probe")).isPresent()) {
                return;
            }
        }
    }

    /** Compiles in this JVM. */
    private boolean javac(Set<Path> hidden, OutputStream messages) throws IOException {
        List<String> options = new ArrayList<>(command("build"));
        options.remove(0);
        options.removeAll(sources.files().stream().map(SourceTree::asWord).toList());
        List<Path> files = sources.files().stream().map(sources.root()::resolve).toList();
        List<Path> roots =
                new ArrayList<>(List.of(SourceTree.rootsOf(files.get(0)).get(0), sources.root()));
        roots.addAll(sources.libraries());
        SourcePath path = new SourcePath(sources.root(), roots, sources.libraries(), List.of()).hiding(hidden);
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
                "standard",
                standard,
                "sources",
                given.stream().map(spelling).toList(),
                "package",
                given.stream()
                        .filter(file -> file.getNameCount() == 1 || given.size() == 1)
                        .map(spelling)
                        .toList()));
        filling.put("system", language.command(platform.os().name().toLowerCase(Locale.ROOT), filling));
        if (language.text(key).contains("{source}")) {
            filling.put("source", List.of(spelling.apply(sources.entry(name))));
        }
        return filling;
    }

    /** Returns what one of the language's commands prints, or none if it has no such command or that fails. */
    private Optional<String> outputOf(List<String> command) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        return !command.isEmpty() && execute(command, Set.of(), output, OutputStream.nullOutputStream())
                ? Optional.of(output.toString(UTF_8))
                : Optional.empty();
    }

    private boolean execute(List<String> command, Set<Path> hidden, OutputStream output, OutputStream errors)
            throws IOException {
        // Without a minimal program, a compiler that was denied its cache would pass for a compile error.
        List<Path> caches = ToolCaches.all(
                platform, hidden.isEmpty() || language.words("minimal").isEmpty());
        Running.Ending ending = BuildStep.ofCompiler(platform, sources.root(), out, caches, hidden, scratch)
                .run(command, output, errors);
        int code = ending.exitCode();
        // From 126 on, it could not be started or a signal ended it. Below 0, it crashed on Windows.
        if (code >= 126 || code < 0 || language.words("crashCodes").contains(String.valueOf(code))) {
            String how = ending.usage()
                    .breach(BuildStep.LIMITS)
                    .map(Usage.Breach::message)
                    .orElse("ended with " + Running.describeExit(code));
            throw new NoVerdictException(
                    "the compiler of " + name + " " + how, errors instanceof Tail tail ? tail.text() : "");
        }
        return code == 0;
    }
}
