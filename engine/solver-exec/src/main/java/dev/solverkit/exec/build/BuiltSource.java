package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.lang.LanguageSupport;
import dev.solverkit.exec.lang.RunCommand;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Variation;
import dev.solverkit.exec.run.Executable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A compiled source, which gives the commands that run it.
 *
 * @param filesRead the files that the compiler read, as far as they are known
 */
record BuiltSource(Compiler compiler, Set<Path> filesRead) implements Executable.Launcher {
    /** The file in which a script's build may list the standard modules of its interpreter. */
    private static final String STANDARD_MODULES_FILE = "standard-modules";

    /** Leaves an interpreter some stack for its own frames, and a garbage collector some room for garbage. */
    private static final double USABLE_SHARE = 0.9;

    @Override
    public Executable.Command command(Limits limits, UnaryOperator<Path> copyOf) throws IOException {
        Language language = compiler.sources().language();
        Path root = compiler.sources().root();
        Map<String, List<String>> placeholders = compiler.placeholders(
                "run", file -> copyOf.apply(Folders.real(root.resolve(file))).toString());
        if (language.words("run").contains("{class}")) {
            placeholders.put("class", List.of(Files.readString(compiler.out().resolve(Compilation.MAIN_CLASS_FILE))));
        }
        placeholders.put("memoryMB", List.of(String.valueOf(limits.memoryBytes() / Limits.MEGABYTE)));
        placeholders.put("usableKB", List.of(String.valueOf((long) (USABLE_SHARE * limits.memoryBytes() / 1024))));
        Map<String, String> environment = new HashMap<>();
        for (String assignment : language.command("environment", placeholders)) {
            environment.put(assignment.replaceFirst("=.*", ""), assignment.substring(assignment.indexOf('=') + 1));
        }
        RunCommand run = new RunCommand(language, placeholders, compiler.out());
        compiler.requireInstalled(run.words().get(0));
        LanguageSupport support = LanguageSupports.of(language);
        return new Executable.Command(
                compiler.suppliesRandomness() && support.canSupplyRandomness(language)
                        ? support.withRandomness(run, compiler.scratch())
                        : run.words(),
                environment,
                () -> support.host(run, compiler.platform(), compiler.scratch()));
    }

    @Override
    public boolean isOpaque() {
        return false;
    }

    @Override
    public Optional<String> outOfMemoryMessage() {
        return Optional.of(compiler.language().text("outOfMemory")).filter(message -> !message.isEmpty());
    }

    /** Only a program from a package has an identity, since only there are all its files known. */
    @Override
    public Optional<Identity> identity() throws IOException {
        Path root = compiler.sources().root();
        // A program that may write outside its folder may keep state there.
        if (!root.startsWith(compiler.scratch().builds())
                || !compiler.platform().allowedWrites().isEmpty()) {
            return Optional.empty();
        }
        Set<Path> texts = new HashSet<>(Headers.usersOwn(root, filesRead));
        try (Stream<Path> files = Files.walk(root)) {
            files.forEach(texts::add);
        }
        texts.removeIf(file -> !Files.isRegularFile(file));
        return Identity.of(
                Variation.inSources(texts),
                // A generator may take its seed from its own name.
                compiler.program(),
                Fingerprint.ofFolder(root),
                Fingerprint.ofFolder(compiler.out()),
                describeRuntime(),
                MachineFacts.of(compiler.platform()));
    }

    /** Returns the names of the interpreter's standard modules, as far as the build listed them. */
    Set<String> standardModules() throws IOException {
        Path list = compiler.out().resolve(STANDARD_MODULES_FILE);
        return Files.exists(list)
                ? Set.copyOf(List.of(Files.readString(list).strip().split(" ")))
                : Set.of();
    }

    /** An interpreter is asked for its version, since its file may be the shim of a version manager such as pyenv. */
    private String describeRuntime() throws IOException {
        Language language = compiler.language();
        String runtime = language.command("run", Map.of()).get(0);
        Optional<Path> installed = compiler.platform().find(runtime);
        ByteArrayOutputStream version = new ByteArrayOutputStream();
        if (language.runsItsSource() && installed.isPresent()) {
            compiler.run(List.of(runtime, "--version"), Set.of(), version, version);
        }
        return List.of(
                        language,
                        compiler.sources().named(),
                        installed,
                        version.toString(UTF_8),
                        compiler.outputOf(compiler.command("libraries")))
                .toString();
    }
}
