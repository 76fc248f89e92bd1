package dev.solverkit.runner.watch;

import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Records the size and the modification time of each file in some places, except for the files that a run writes
 * itself.
 */
final class FileStamps extends SimpleFileVisitor<Path> {
    private static final int MAX_FILES = 100_000;

    private final List<Path> ignored;
    private final Map<Path, String> stamps = new HashMap<>();
    private Path place = Path.of("");
    private int filesInPlace;

    private FileStamps(List<Path> outputs) {
        ignored = new ArrayList<>(outputs);
        Folders.cache().ifPresent(ignored::add);
        Folders.state().ifPresent(ignored::add);
    }

    static Map<Path, String> of(List<Path> places, List<Path> outputs) throws IOException {
        FileStamps visitor = new FileStamps(outputs);
        for (Path place : places) {
            visitor.filesInPlace = 0;
            visitor.place = place.toAbsolutePath().normalize();
            Files.walkFileTree(visitor.place, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        }
        return visitor.stamps;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return Scratch.isScratchFolder(folder) || isIgnored(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        boolean isOfEditor = String.valueOf(file.getFileName()).matches("(?s)[.#].*|.*~");
        if (attributes.isRegularFile() && !isOfEditor && !isIgnored(file)) {
            stamps.put(file, attributes.size() + " " + attributes.lastModifiedTime());
        }
        return ++filesInPlace < MAX_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
    }

    /** The file is missing, or an editor is replacing it. Its return will count as a change. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure) {
        return FileVisitResult.CONTINUE;
    }

    /** Ignores what lies in an output, unless the watched place itself lies inside that output. */
    private boolean isIgnored(Path path) {
        return ignored.stream()
                .anyMatch(output -> path.startsWith(output) && (place.equals(output) || !place.startsWith(output)));
    }
}
