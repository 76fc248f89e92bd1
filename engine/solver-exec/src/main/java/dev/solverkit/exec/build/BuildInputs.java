package dev.solverkit.exec.build;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.lang.SupportFiles;
import dev.solverkit.exec.lang.java.LooseClasses;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.SourceTree;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lists what a build depends on, so that the {@link BuildCache} can tell when the build is out of date. */
final class BuildInputs {
    private BuildInputs() {}

    /** Describes all that the build depends on other than file contents: flags, variables and the compiler's version. */
    static String settings(Compiler compiler) throws IOException {
        SourceTree sources = compiler.sources();
        Language language = compiler.language();
        Platform platform = compiler.platform();
        List<Object> facts = new ArrayList<>(List.of(
                language,
                sources.files(),
                sources.named(),
                sources.libraries(),
                LooseClasses.folders(sources.libraries()),
                Runtime.version(),
                Jvm.JAVA));
        language.words("variables").forEach(variable -> facts.add(platform.variable(variable)));
        if (!compiler.isInProcess()) {
            String launcher = compiler.command("build").get(0);
            compiler.requireInstalled(launcher);
            // Any word may be the real compiler, since the first may be a wrapper such as ccache.
            for (String word : Stream.concat(compiler.command("compiler").stream(), Stream.of(launcher))
                    .toList()) {
                Optional<Path> tool = platform.find(word);
                if (tool.isPresent()) {
                    facts.addAll(List.of(
                            tool.get().toRealPath(), Files.size(tool.get()), Files.getLastModifiedTime(tool.get())));
                }
            }
        }
        facts.addAll(List.of(
                compiler.outputOf(compiler.command("version")),
                compiler.suppliesRandomness(),
                platform.os(),
                SupportFiles.text()));
        return facts.toString();
    }

    /** Returns the files that a finished compilation read or looked for, and the folders that it searched. Returns none if they cannot be known. */
    static Optional<Set<Path>> files(Compilation compilation) throws IOException {
        Compiler compiler = compilation.compiler();
        Path root = compiler.sources().root();
        Optional<List<Path>> read = filesRead(compilation);
        if (read.isEmpty()) {
            return Optional.empty();
        }
        Set<Path> inputs = new HashSet<>();
        if (listsItsInputs(compiler)) {
            List<String> flags = new ArrayList<>(compiler.command("compiler"));
            compiler.language()
                    .words("variables")
                    .forEach(variable -> flags.addAll(compiler.platform().paths(variable)));
            if (Headers.hasUnlistedInputs(root, read.get(), flags)) {
                return Optional.empty();
            }
            inputs.addAll(Headers.lookedFor(root, read.get(), flags));
        }
        for (Path file : Stream.concat(compiler.sources().files().stream(), read.get().stream())
                .map(root::resolve)
                .toList()) {
            // The folder counts too, since a new file in it may be found before this one.
            inputs.addAll(List.of(file, requireNonNullElse(file.getParent(), file)));
        }
        // A flag may name an object file or a jar.
        compiler.command("compiler").stream()
                .skip(1)
                .map(word -> DependencyList.resolve(word, root))
                .filter(File::isFile)
                .map(File::toPath)
                .forEach(inputs::add);
        inputs.removeIf(file -> file.startsWith(compiler.supportFolder())
                || compilation.headerFolder().filter(file::startsWith).isPresent());
        return Optional.of(inputs);
    }

    /** Asks the compiler if it can tell, and otherwise assumes that it read every file of its language nearby. */
    private static Optional<List<Path>> filesRead(Compilation compilation) throws IOException {
        Compiler compiler = compilation.compiler();
        Language language = compiler.language();
        Path root = compiler.sources().root();
        if (compiler.isInProcess()) {
            return Optional.of(compilation.readByJavac());
        } else if (listsItsInputs(compiler)) {
            return compilation.listedInputs().map(text -> DependencyList.parse(text, root));
        } else if (language.siblingEndings().isEmpty()) {
            return Optional.of(List.of());
        }
        return SourceTree.filesInSmall(root)
                .map(files -> files.stream().filter(language::isSibling).toList());
    }

    private static boolean listsItsInputs(Compiler compiler) {
        return !compiler.isInProcess() && !compiler.language().words("inputs").isEmpty();
    }
}
