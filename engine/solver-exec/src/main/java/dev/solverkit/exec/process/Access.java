package dev.solverkit.exec.process;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a program may do, where the system can hold it to that.
 *
 * @param writable the files and folders that it may change, and read
 * @param hidden the real paths that it may not read. It may read the rest
 * @param needed paths that it may read even if they lie inside a hidden folder, or in a crowd around a hidden file
 * @param online whether it may open TCP connections
 */
public record Access(List<Path> writable, Set<Path> hidden, List<Path> needed, boolean online) {
    /** Returns it with one more folder that the program may change. */
    public Access writing(Path folder) {
        return new Access(Stream.concat(writable.stream(), Stream.of(folder)).toList(), hidden, needed, online);
    }
}
