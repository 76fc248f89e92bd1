package dev.solverkit.exec.process;

import dev.solverkit.exec.data.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Landlock has no rule that denies. So a file is hidden by allowing all that lies beside each folder on the way to it. */
final class ReadablePaths {

    private ReadablePaths() {}

    /** Returns files and folders that together hold all but the hidden ones. Of a folder with more than so many entries, only what is needed is allowed. */
    static List<Path> around(Set<Path> hidden, List<Path> needed, int maxSiblings) {
        Set<Path> onTheWay = new HashSet<>();
        for (Path path : hidden) {
            Path folder = path.getParent();
            while (folder != null && onTheWay.add(folder)) {
                folder = folder.getParent();
            }
        }
        Set<Path> readable = new HashSet<>(List.of(Path.of("/")));
        for (Path folder : onTheWay) {
            readable.addAll(Folders.listIfFew(folder, maxSiblings).orElse(List.of()));
        }
        for (Path path : needed) {
            // A link such as a virtual environment's python needs what lies around it, and around its target.
            readable.add(widest(Folders.real(path), onTheWay, hidden));
            Stream.ofNullable(path.getParent())
                    .map(Folders::real)
                    .filter(folder -> !hidden.contains(folder))
                    .forEach(folder -> readable.add(
                            widest(folder.resolve(path.getFileName()).normalize(), onTheWay, hidden)));
        }
        readable.removeIf(path -> hidden.contains(path) || onTheWay.contains(path) || Files.isSymbolicLink(path));
        return List.copyOf(readable);
    }

    /** Returns all the toolchain that a path may be a part of, up to where something is hidden. */
    private static Path widest(Path path, Set<Path> onTheWay, Set<Path> hidden) {
        Path above = path.getParent();
        return above == null || onTheWay.contains(above) || hidden.contains(above)
                ? path
                : widest(above, onTheWay, hidden);
    }
}
