package dev.solverkit.exec.workspace;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a program has among its user's files. It gets copies of them, in a {@link FilesToCopy}.
 *
 * @param start the folder in which it expects to start. With none, that is an empty one, as on a judge
 * @param ownsStart whether all of that folder is part of the program
 * @param sources the text of the program, if it is known
 * @param modules how it loads other sources while it runs. With none, it does not need even its own
 * @param words of its command, which may name files
 */
public record ProgramFiles(
        Optional<Path> start, boolean ownsStart, List<Path> sources, Optional<Modules> modules, List<String> words) {
    public static final ProgramFiles NONE =
            new ProgramFiles(Optional.empty(), false, List.of(), Optional.empty(), List.of());

    /** A file alone starts in an empty folder. An argument that is a path needs the current one. */
    public static Optional<Path> startFor(List<String> arguments) throws IOException {
        return arguments.stream().anyMatch(word -> new File(word.replaceFirst("^-[\\w-]+=", "")).exists())
                ? Optional.of(currentFolder())
                : Optional.empty();
    }

    public static Path currentFolder() throws IOException {
        return Path.of("").toRealPath();
    }
}
