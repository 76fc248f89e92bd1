package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.lang.SupportFiles;
import dev.solverkit.exec.lang.java.Encoding;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.workspace.ToolCaches;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The commands of a language, filled in for one program's sources and output folder, and a confined way to run them. */
final class Compiler {
    private final String program;
    private final SourceTree sources;
    private final boolean suppliesRandomness;
    private final Toolchain toolchain;
    private final Scratch scratch;
    private final Path out;

    /** The language of the sources, with the flags that supply random numbers if those are wanted. */
    private final Language language;

    // Only a compiler that really runs needs these four, so prepare() sets them.
    private Path supportFolder;
    private List<Path> givenFiles;
    private List<String> standardFlag = List.of();
    private List<String> staticFlags = List.of();

    /** Makes the output folder. With {@code suppliesRandomness}, the built program takes its random numbers from a recipe. */
    Compiler(String program, SourceTree sources, boolean suppliesRandomness, Toolchain toolchain, Scratch scratch)
            throws IOException {
        this.program = program;
        this.sources = sources;
        this.suppliesRandomness = suppliesRandomness;
        this.toolchain = toolchain;
        this.scratch = scratch;
        out = scratch.newBuildFolder();
        Language plain = sources.language();
        List<String> draws = suppliesRandomness ? plain.words("draws") : List.of();
        language = plain.with(
                "compiler",
                Stream.concat(plain.words("compiler").stream(), draws.stream()).toList());
        supportFolder = out;
        givenFiles = sources.files();
    }

    /** Returns the program's name, for messages. */
    String program() {
        return program;
    }

    SourceTree sources() {
        return sources;
    }

    Language language() {
        return language;
    }

    boolean suppliesRandomness() {
        return suppliesRandomness;
    }

    Toolchain toolchain() {
        return toolchain;
    }

    Platform platform() {
        return toolchain.platform();
    }

    Scratch scratch() {
        return scratch;
    }

    Path out() {
        return out;
    }

    /** Returns the folder of the {@link SupportFiles}. */
    Path supportFolder() {
        return supportFolder;
    }

    /** Returns the sources under the names that the compiler gets. */
    List<Path> givenFiles() {
        return givenFiles;
    }

    /** Tells whether this is the Java compiler of this JVM, and so no process. */
    boolean isInProcess() {
        return command("build").get(0).equals("{javac}");
    }

    /** Throws an exception that says what to install, unless the tool can be started. */
    void requireInstalled(String tool) {
        if (platform().find(tool).isPresent()) {
            return;
        } else if (new File(tool).isFile()) {
            throw new NoVerdictException(
                    "cannot start " + tool + ". If its disk allows no programs, set TMPDIR to a folder on another");
        }
        String install = language.words("install").isEmpty() ? tool : language.text("install");
        throw new UsageException(program + " needs " + tool + ", which is not on the PATH. Install " + install
                + ", or name another compiler as docs/reference/programs.md shows");
    }

    /**
     * Gets ready for a real run of the compiler: writes the support files, checks the encoding, copies a source whose
     * name the compiler would ignore, and asks the compiler for its newest language standard and its static library.
     */
    void prepare() throws IOException {
        supportFolder = SupportFiles.in(scratch);
        if (language.text("encoding").equals("UTF-8")) {
            for (Path file : givenFiles) {
                Encoding.requireUtf8(
                        file.toString(), Files.readAllBytes(sources.root().resolve(file)));
            }
        }
        if (givenFiles.size() == 1
                && String.valueOf(givenFiles.get(0).getFileName()).matches(language.text("ignores"))) {
            Path renamed = Files.createTempDirectory(supportFolder, "renamed")
                    .resolve("main" + language.words("endings").get(0));
            givenFiles = List.of(Files.copy(sources.root().resolve(givenFiles.get(0)), renamed));
        }
        if (language.words("compiler").contains("{standard}")) {
            for (String standard : language.words("standards")) {
                standardFlag = List.of(standard);
                if (outputOf(command("probe")).isPresent()) {
                    break;
                }
            }
        }
        if (language.words("compiler").contains("{static}") && canLinkStatically()) {
            staticFlags = language.words("static");
        }
    }

    /** The sanitizers replace functions of a shared library, and so need one. */
    private boolean canLinkStatically() throws IOException {
        return command("build").stream().noneMatch(word -> word.startsWith("-fsanitize"))
                && outputOf(command("staticProbe"))
                        .map(text -> new File(text.strip()))
                        .filter(library -> library.isAbsolute() && library.isFile())
                        .isPresent();
    }

    /** Returns the command for a key of {@code languages.properties}, which is empty if the language has none. */
    List<String> command(String key) {
        return language.command(key, placeholders(key, SourceTree::asWord));
    }

    /** Returns the values of the placeholders in a command. The function writes a source's path as a word. */
    Map<String, List<String>> placeholders(String key, Function<Path, String> asWord) {
        Map<String, List<String>> values = new HashMap<>();
        values.put("java", List.of(Jvm.JAVA));
        values.put("out", List.of(out.toString()));
        values.put("support", List.of(supportFolder.toString()));
        values.put("standard", standardFlag);
        // With a flag for the linker, the compiler would try to link a precompiled header.
        values.put("static", key.equals("build") ? staticFlags : List.of());
        values.put("sources", givenFiles.stream().map(asWord).toList());
        values.put(
                "package",
                givenFiles.stream()
                        .filter(file -> file.getNameCount() == 1 || givenFiles.size() == 1)
                        .map(asWord)
                        .toList());
        values.put("system", language.command(platform().os().name().toLowerCase(Locale.ROOT), values));
        if (language.text(key).contains("{source}")) {
            values.put("source", List.of(asWord.apply(sources.entry(program))));
        }
        return values;
    }

    /** Returns what a command prints, or none if the command is empty or fails. */
    Optional<String> outputOf(List<String> command) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        return !command.isEmpty() && run(command, Set.of(), output, OutputStream.nullOutputStream())
                ? Optional.of(output.toString(UTF_8))
                : Optional.empty();
    }

    /**
     * Runs a command in the folder of the sources, and tells whether it succeeded.
     *
     * @param hidden the real paths that the command may not read
     * @throws NoVerdictException if the command crashed or could not start
     */
    boolean run(List<String> command, Set<Path> hidden, OutputStream output, OutputStream errors) throws IOException {
        List<Path> caches = ToolCaches.all(platform(), hidden.isEmpty());
        Running.Ending ending = BuildStep.ofCompiler(platform(), sources.root(), out, caches, hidden, scratch)
                .run(command, output, errors);
        int code = ending.exitCode();
        // From 126 on, it could not be started or a signal ended it. Below 0, it crashed on Windows.
        if (code >= 126 || code < 0 || language.words("crashCodes").contains(String.valueOf(code))) {
            String how = ending.usage()
                    .breach(BuildStep.LIMITS)
                    .map(Usage.Breach::message)
                    .orElse("ended with " + Running.describeExit(code));
            throw new NoVerdictException(
                    "the compiler of " + program + " " + how, errors instanceof Tail tail ? tail.text() : "");
        }
        return code == 0;
    }
}
