package dev.solverkit.exec.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a program may do, on a system that can enforce it.
 *
 * @param writable the files and folders that the program may change and read
 * @param hidden the real paths that it may not read. It may read everything else
 * @param needed paths that it may read even if they lie in a hidden folder, or beside a hidden file in a folder too
 *     large to list
 * @param online whether it may open TCP connections
 */
public record Access(List<Path> writable, Set<Path> hidden, List<Path> needed, boolean online) {
    /** Returns a copy with one more folder that the program may change. */
    public Access writing(Path folder) {
        return new Access(Stream.concat(writable.stream(), Stream.of(folder)).toList(), hidden, needed, online);
    }
}
