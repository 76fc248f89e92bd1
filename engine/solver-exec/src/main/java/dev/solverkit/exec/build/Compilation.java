package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.lang.LanguageSupport;
import dev.solverkit.exec.lang.java.MainClass;
import dev.solverkit.exec.lang.java.SourcePath;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.workspace.ConfinementHints;
import dev.solverkit.exec.workspace.ToolCaches;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/**
 * One run of a compiler on a program's sources.
 *
 * <p>A compile error is a verdict, so this class reports one only when the source is at fault. A full disk, a killed
 * compiler or a wrong flag gives a {@link NoVerdictException}.
 */
final class Compilation {
    /** The file in a Java build that holds the name of its main class. */
    static final String MAIN_CLASS_FILE = "main-class";

    /** With less free space than this, a compiler may have failed on its temporary files. */
    private static final long MIN_FREE_BYTES = 16 * Limits.MEGABYTE;

    /** GCC and Clang exit with 1 also when the system kills a subprocess of theirs. No quoted source line starts like this. */
    private static final Pattern KILLED_SUBPROCESS =
            Pattern.compile("(?m)^[\\w+.-]+: (fatal )?error: .*(signal terminated program|terminated with signal)");

    private final Compiler compiler;
    private final SourceTree sources;
    private final Language language;
    private final Set<Path> hidden;
    private final boolean listsInputs;
    private List<Path> readByJavac = List.of();
    private Optional<String> listedInputs = Optional.empty();
    private Optional<Path> headerFolder = Optional.empty();

    /**
     * @param hidden the real paths that the compiler may not read
     * @param listsInputs whether to ask the compiler which files it reads, which only the cache needs
     */
    Compilation(Compiler compiler, Set<Path> hidden, boolean listsInputs) {
        this.listsInputs = listsInputs;
        this.compiler = compiler;
        this.hidden = hidden;
        sources = compiler.sources();
        language = compiler.language();
    }

    /**
     * Compiles into the compiler's output folder, and returns the compiler's messages if the source is at fault.
     *
     * @throws NoVerdictException if the compiler or the disk is at fault
     */
    Optional<String> run() throws IOException {
        Tail messages = new Tail();
        boolean compiled = compile(messages);
        if (!compiled && createMissingCaches()) {
            messages = new Tail();
            compiled = compile(messages);
        }
        if (!compiled) {
            String errors = ConfinementHints.addToBuildErrors(messages.text(), compiler.toolchain());
            requireSourceAtFault(errors);
            return Optional.of(errors);
        }
        if (language.words("run").contains("{class}")) {
            Optional<String> main = MainClass.of(compiler.out(), sources);
            if (main.isEmpty()) {
                return Optional.of("no class has a method public static void main(String[])");
            }
            Files.writeString(compiler.out().resolve(MAIN_CLASS_FILE), main.get());
        }
        LanguageSupport support = LanguageSupports.of(language);
        if (compiler.suppliesRandomness() && support.canSupplyRandomness(language)) {
            support.supplyRandomness(compiler.out());
        }
        return Optional.empty();
    }

    Compiler compiler() {
        return compiler;
    }

    /** Returns the files that the in-process Java compiler read, and the folders that it searched. */
    List<Path> readByJavac() {
        return readByJavac;
    }

    /** Returns what the language's command {@code inputs} has printed, if it succeeded. */
    Optional<String> listedInputs() {
        return listedInputs;
    }

    /** Returns the folder of the precompiled header, if the compiler used one. */
    Optional<Path> headerFolder() {
        return headerFolder;
    }

    private boolean compile(Tail messages) throws IOException {
        if (compiler.isInProcess()) {
            return javac(messages);
        }
        compiler.prepare();
        List<String> command = new ArrayList<>(compiler.command("build"));
        List<Path> files = compiler.givenFiles();
        Optional<PrecompiledHeader> header = files.size() == 1
                ? PrecompiledHeader.of(
                        sources.root().resolve(files.get(0)),
                        compiler.command("precompile"),
                        language,
                        compiler.toolchain())
                : Optional.empty();
        headerFolder = header.filter(PrecompiledHeader::isReady).map(PrecompiledHeader::folder);
        headerFolder.ifPresent(folder -> command.add("-I" + folder));
        // The list takes a second run of the compiler, which another core can make meanwhile.
        CompletableFuture<Optional<String>> listing = new CompletableFuture<>();
        Thread lister = new Thread(() -> listing.completeAsync(this::listInputs, Runnable::run), "solver inputs");
        lister.start();
        boolean compiled = false;
        try {
            compiled = compiler.run(command, hidden, messages, messages);
        } finally {
            if (!compiled) {
                lister.interrupt();
            }
            listedInputs = listing.join();
        }
        if (compiled && headerFolder.isEmpty()) {
            header.ifPresent(PrecompiledHeader::start);
        }
        return compiled;
    }

    private Optional<String> listInputs() {
        List<String> command = new ArrayList<>(compiler.command("inputs"));
        if (!listsInputs || command.isEmpty()) {
            return Optional.empty();
        }
        headerFolder.ifPresent(folder -> command.addAll(List.of("-I" + folder, "-fpch-preprocess")));
        try {
            ByteArrayOutputStream list = new ByteArrayOutputStream();
            return compiler.run(command, hidden, list, OutputStream.nullOutputStream())
                    ? Optional.of(list.toString(UTF_8))
                    : Optional.empty();
        } catch (IOException | NoVerdictException | CancellationException e) {
            // Without the list, the build is only left out of the cache.
            return Optional.empty();
        }
    }

    private boolean javac(OutputStream messages) throws IOException {
        List<String> options = new ArrayList<>(compiler.command("build"));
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

    private void requireSourceAtFault(String errors) throws IOException {
        compiler.scratch().requireRoom(MIN_FREE_BYTES);
        String culprit = "the compiler of " + compiler.program();
        if (KILLED_SUBPROCESS.matcher(errors).find()) {
            throw new NoVerdictException(culprit + " was killed, perhaps for lack of memory", errors);
        } else if (!compilesMinimalProgram()) {
            throw new NoVerdictException(
                    culprit + " fails even on an empty program, so check its command and flags", errors);
        }
    }

    /**
     * A compiler has the same exit code for a wrong source, a wrong flag and a missing library. Only with a wrong source
     * does it still compile a program that is known to be right.
     */
    private boolean compilesMinimalProgram() throws IOException {
        if (language.words("minimal").isEmpty()) {
            return true;
        }
        Scratch scratch = compiler.scratch();
        Path file = Files.writeString(
                scratch.newBuildFolder()
                        .resolve("Main" + language.words("endings").get(0)),
                language.text("minimal") + "\n");
        SourceTree minimal = new SourceTree(
                sources.root(), sources.language(), List.of(file), Optional.of(file), sources.libraries());
        return trial(minimal, compiler.toolchain());
    }

    /**
     * A compiler that may not read the cached answers cannot create a folder for its own cache beside them. With no minimal program, that would
     * pass for a compile error. So a trial with an empty home for caches shows which folders it wants. Tells whether any was missing.
     */
    private boolean createMissingCaches() throws IOException {
        Platform platform = compiler.platform();
        if (hidden.isEmpty() || !language.words("minimal").isEmpty() || !platform.confines()) {
            return false;
        }
        Path empty = compiler.scratch().newFolder();
        trial(sources, Toolchain.on(ToolCaches.withHome(platform, empty)));
        return ToolCaches.createLike(empty, platform);
    }

    /** Compiles some sources into a folder that is not used, and tells whether that succeeded. */
    private boolean trial(SourceTree tried, Toolchain toolchain) throws IOException {
        Compiler other = new Compiler(compiler.program(), tried, false, toolchain, compiler.scratch());
        return new Compilation(other, hidden, false).compile(new Tail());
    }
}
