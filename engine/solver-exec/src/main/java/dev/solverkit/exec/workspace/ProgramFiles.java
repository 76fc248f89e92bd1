package dev.solverkit.exec.workspace;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Which of the user's files a program needs. {@link FilesToCopy} picks the copies from this.
 *
 * @param start the folder in which the program expects to start. With none, it starts in an empty folder, as on a judge
 * @param ownsStart whether everything in that folder is part of the program
 * @param sources the program's source files, if they are known
 * @param modules how the program loads other sources at run time. With none, it needs no sources at all
 * @param words the words of its command, which may name files
 */
public record ProgramFiles(
        Optional<Path> start, boolean ownsStart, List<Path> sources, Optional<Modules> modules, List<String> words) {
    public static final ProgramFiles NONE =
            new ProgramFiles(Optional.empty(), false, List.of(), Optional.empty(), List.of());

    /** Returns the current folder if an argument is a path. Otherwise a single file starts in an empty folder. */
    public static Optional<Path> startFor(List<String> arguments) throws IOException {
        return arguments.stream().anyMatch(word -> new File(word.replaceFirst("^-[\\w-]+=", "")).exists())
                ? Optional.of(currentFolder())
                : Optional.empty();
    }

    public static Path currentFolder() throws IOException {
        return Path.of("").toRealPath();
    }
}
