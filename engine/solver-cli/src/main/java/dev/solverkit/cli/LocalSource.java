package dev.solverkit.cli;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Documents;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.exec.program.Toolchain;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the source that a command means when it is given no program. */
public final class LocalSource {
    private final Provider<Toolchain> toolchain;
    private final GlobalOptions options;

    private final Path folder;

    @Inject
    LocalSource(Provider<Toolchain> toolchain, GlobalOptions options) {
        this(Path.of(""), toolchain, options);
    }

    LocalSource(Path folder, Provider<Toolchain> toolchain, GlobalOptions options) {
        this.folder = folder;
        this.toolchain = toolchain;
        this.options = options;
    }

    /** Returns the sources in the current folder that could be solutions. */
    public List<Path> candidates() throws IOException {
        return Folders.listIfReadable(folder).stream()
                .filter(file -> Files.isRegularFile(file)
                        && !String.valueOf(file.getFileName()).startsWith("."))
                .filter(file -> toolchain
                        .get()
                        .languages()
                        .of(file)
                        .filter(language -> !language.onlyValidates())
                        .isPresent())
                .toList();
    }

    /**
     * Returns the only source in the current folder, or none if the loaded solvers are meant.
     *
     * @param helpers the programs that have another role in this run, such as its checker
     * @throws UsageException if there are several sources, or tests without one
     */
    public Optional<String> find(String command, List<String> helpers) throws IOException {
        List<Path> sources = new ArrayList<>(candidates());
        for (String helper : helpers) {
            List<String> words = new ArrayList<>(List.of(helper.split("[\\s\"']+")));
            words.add(helper);
            sources.removeIf(source -> words.contains(source.toString()) || words.contains("./" + source));
        }
        // With --plugins and no tests in this folder, the call is about the plugins, and the sources here may be
        // theirs.
        if (!options.plugins().isEmpty()
                && sources.stream()
                        .allMatch(source ->
                                NearbyTests.find(source, toolchain.get()).isEmpty())) {
            return Optional.empty();
        }
        List<String> names = sources.stream().map(Path::toString).toList();
        if (names.isEmpty() && options.plugins().isEmpty() && Files.exists(folder.resolve(FolderSettings.NAME))) {
            throw new UsageException(
                    "this folder has " + FolderSettings.NAME + ", but no source without a role. Name the solution");
        } else if (names.isEmpty()
                && options.plugins().isEmpty()
                && Stream.of("tests", "test").map(folder::resolve).anyMatch(Files::isDirectory)) {
            throw new UsageException(
                    "this folder has tests, but no source in a known language. Name the program or the id to test");
        } else if (names.isEmpty() && options.plugins().isEmpty() && hasStatementOrEditorial()) {
            throw new UsageException(
                    "this folder has no source in a known language. Name the solution, which may be a Markdown file, or the id to test");
        } else if (names.size() > 1) {
            throw new UsageException("which source is the solution? This folder has " + Text.some(names, 5)
                    + ". Name one, as in 'solver " + command + " "
                    + ShellWords.join(List.of(names.stream()
                            .filter(name -> new File(name).getName().matches("(?i)(sol|main).*"))
                            .findFirst()
                            .orElse(names.get(0))))
                    + "', or give the others their roles in " + FolderSettings.NAME);
        }
        return names.stream().findFirst();
    }

    /** A file such as README.md is neither. */
    private boolean hasStatementOrEditorial() throws IOException {
        return Folders.listIfReadable(folder).stream()
                .map(Path::getFileName)
                .anyMatch(name -> Documents.isStatementName(name)
                        || (Documents.isMarkdown(name.toString())
                                && !name.toString().matches("(?i:readme.*)|[A-Z_]{4,}\\.md")));
    }
}
