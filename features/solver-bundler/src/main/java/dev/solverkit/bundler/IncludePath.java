package dev.solverkit.bundler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the user's own headers, in the order in which a compiler searches. A judge has only the system's headers. */
final class IncludePath {
    private static final Pattern FOLDER_FLAG = Pattern.compile("(?:^|\n)-(?:I|iquote)\n?(.+)");
    private static final String FOUND = "the_system_has_this_header";

    private final Program.Source source;
    private final Toolchain toolchain;
    private final Scratch scratch;
    private final Path sourceFolder;
    private final List<Path> folders = new ArrayList<>();

    IncludePath(Program.Source source, Toolchain toolchain, Scratch scratch) {
        this.source = source;
        this.toolchain = toolchain;
        this.scratch = scratch;
        sourceFolder =
                Folders.real(source.place().orElseThrow().toAbsolutePath().resolveSibling(""));
        FOLDER_FLAG
                .matcher(String.join("\n", source.language().words("compiler")))
                .results()
                .forEach(flag -> folders.add(sourceFolder.resolve(flag.group(1))));
        source.libraries().forEach(folder -> folders.add(folder.toAbsolutePath()));
        source.language().words("variables").stream()
                .filter(variable -> !variable.equals("LIBRARY_PATH"))
                .flatMap(variable -> toolchain.platform().paths(variable).stream())
                .filter(folder -> !folder.isEmpty())
                .forEach(folder -> folders.add(sourceFolder.resolve(folder)));
    }

    /**
     * Returns the header that an include refers to, or none if that is a system header or does not exist.
     *
     * @param spelled such as {@code "a.h"} or {@code <a.h>}, with one character for each byte
     * @param isNext whether to search only after the including file, as {@code #include_next} does
     */
    Optional<Path> find(String spelled, Path includer, boolean isNext) throws IOException {
        String name = new String(spelled.substring(1, spelled.length() - 1).getBytes(ISO_8859_1), UTF_8);
        List<Path> searched = new ArrayList<>(folders);
        if (spelled.startsWith("\"")) {
            searched.add(0, includer.resolveSibling(""));
        }
        List<Path> found = searched.stream()
                .flatMap(folder -> fileIn(folder, name).stream())
                .toList();
        int first = isNext ? found.stream().map(Folders::real).toList().lastIndexOf(Folders.real(includer)) + 1 : 0;
        if (first < found.size()) {
            return Optional.of(found.get(first)).filter(file -> !file.startsWith("/usr/include"));
        }
        // The source's own folder is searched after the system's, so a program named "stack" does not hide <stack>.
        Optional<Path> beside = isNext ? Optional.empty() : fileIn(sourceFolder, name);
        return beside.isPresent() && systemHas(name) ? Optional.empty() : beside;
    }

    private static Optional<Path> fileIn(Path folder, String name) {
        File file = new File(name).isAbsolute() ? new File(name) : new File(folder.toFile(), name);
        return Optional.of(file).filter(File::isFile).map(File::toPath);
    }

    private boolean systemHas(String name) throws IOException {
        Path probe = Files.writeString(
                scratch.newFolder()
                        .resolve("probe" + source.language().words("endings").get(0)),
                "#if __has_include(<" + name + ">)\n" + FOUND + "\n#endif\n");
        return new Builder(toolchain, scratch)
                .preprocess(Program.Source.at(source.name(), probe, source.language()))
                .orElseThrow(() -> new NoVerdictException("the preprocessor failed to look for <" + name + ">"))
                .contains(FOUND);
    }
}
