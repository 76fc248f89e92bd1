package dev.solverkit.exec.process;

import dev.solverkit.exec.data.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns a set of hidden files into a list of readable paths. Landlock can only allow, so a file is hidden by allowing
 * everything else in each folder that leads to it.
 */
final class ReadablePaths {

    private ReadablePaths() {}

    /**
     * Returns files and folders that together cover everything except the hidden paths. In a folder with more than
     * {@code maxSiblings} entries, only the needed paths are allowed.
     */
    static List<Path> around(Set<Path> hidden, List<Path> needed, int maxSiblings) {
        Set<Path> ancestors = new HashSet<>();
        for (Path path : hidden) {
            Path folder = path.getParent();
            while (folder != null && ancestors.add(folder)) {
                folder = folder.getParent();
            }
        }
        Set<Path> readable = new HashSet<>(List.of(Path.of("/")));
        for (Path folder : ancestors) {
            readable.addAll(Folders.listIfFew(folder, maxSiblings).orElse(List.of()));
        }
        for (Path path : needed) {
            // A link such as a virtual environment's python needs the files around it, and those around its target.
            readable.add(highestAllowed(Folders.real(path), ancestors, hidden));
            Stream.ofNullable(path.getParent())
                    .map(Folders::real)
                    .filter(folder -> !hidden.contains(folder))
                    .forEach(folder -> readable.add(
                            highestAllowed(folder.resolve(path.getFileName()).normalize(), ancestors, hidden)));
        }
        readable.removeIf(path -> hidden.contains(path) || ancestors.contains(path) || Files.isSymbolicLink(path));
        return List.copyOf(readable);
    }

    /**
     * Returns the highest ancestor of a path that contains nothing hidden, since the path may be part of a larger
     * toolchain.
     */
    private static Path highestAllowed(Path path, Set<Path> ancestors, Set<Path> hidden) {
        Path above = path.getParent();
        return above == null || ancestors.contains(above) || hidden.contains(above)
                ? path
                : highestAllowed(above, ancestors, hidden);
    }
}
