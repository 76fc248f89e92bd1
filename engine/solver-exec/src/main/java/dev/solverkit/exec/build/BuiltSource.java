package dev.solverkit.exec.build;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.lang.LanguageSupport;
import dev.solverkit.exec.lang.Start;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Variation;
import dev.solverkit.exec.run.Executable;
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
 * A source that has been built. It gives the commands that run it.
 *
 * @param filesRead by its compiler, as far as they are known
 */
record BuiltSource(String name, Compilation compilation, Set<Path> filesRead, Scratch scratch)
        implements Executable.Starting {
    /** Leaves an interpreter some of its stack for its own frames, and a collector some room for garbage. */
    private static final double USABLE_SHARE = 0.9;

    @Override
    public Executable.Command command(Limits limits, UnaryOperator<Path> place) throws IOException {
        Language language = compilation.language();
        Map<String, List<String>> filling = compilation.fillingToRun(place);
        filling.put("memoryMB", List.of(String.valueOf(limits.memoryBytes() / Limits.MEGABYTE)));
        filling.put("usableKB", List.of(String.valueOf((long) (USABLE_SHARE * limits.memoryBytes() / 1024))));
        Map<String, String> environment = new HashMap<>();
        for (String assignment : language.command("environment", filling)) {
            environment.put(assignment.replaceFirst("=.*", ""), assignment.substring(assignment.indexOf('=') + 1));
        }
        Start start = new Start(language, filling, compilation.out());
        Compilation.requireInstalled(start.command().get(0), name, language, compilation.platform());
        LanguageSupport support = Supports.of(language);
        return new Executable.Command(
                compilation.isDrawn() && support.canSupplyRandomness(language)
                        ? support.withRandomness(start, scratch)
                        : start.command(),
                environment,
                () -> support.host(start, compilation.platform(), scratch));
    }

    /** Only a package's program has one, since all its files are known. */
    @Override
    public Optional<Identity> identity() throws IOException {
        Path root = compilation.root();
        // A program that may write outside its folder may keep a state there.
        if (!root.startsWith(scratch.builds())
                || !compilation.platform().allowedWrites().isEmpty()) {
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
                name,
                Fingerprint.ofFolder(root),
                Fingerprint.ofFolder(compilation.out()),
                compilation.describeRun(),
                MachineFacts.of(compilation.platform()));
    }
}
