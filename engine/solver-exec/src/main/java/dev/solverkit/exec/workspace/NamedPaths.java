package dev.solverkit.exec.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.exec.data.Folders;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The paths outside its own folder that a program's source mentions. A C program prints nothing when it cannot open a
 * file, so only its source can show that confinement was the cause.
 */
final class NamedPaths {
    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_LINE = 1000;

    private static final Pattern ABSOLUTE =
            Pattern.compile("[\"'](?:[^\"']*>\\s*)?(/(?!dev/|proc/)[\\w.-]+/[^\"'%\\s]*)");
    private static final Pattern INDIRECT = Pattern.compile("[\"'](~/|HOME[\"']|user\\.home)|\\btmpfile");
    private static final Pattern READS = Pattern.compile("#\\s*include|\"rb?\"|ifstream");
    private static final Pattern WRITES =
            Pattern.compile("ofstream|\"[wa][b+]*\"|O_(WRONLY|RDWR)|mk[sd]temp|os\\.(Create|Write)|>\\s*/");

    private final List<String> lines = new ArrayList<>();

    NamedPaths(Collection<Path> files) {
        for (Path file : files) {
            text(file)
                    .lines()
                    .filter(line -> line.contains("tmpfile")
                            || (line.length() < MAX_LINE
                                    && (line.contains("/") || line.contains("HOME") || line.contains("home"))))
                    .forEach(lines::add);
        }
    }

    /** Returns the mentioned paths that exist. */
    List<Path> existing() {
        return lines.stream()
                .flatMap(NamedPaths::pathsIn)
                .map(File::new)
                .filter(File::exists)
                .map(File::toPath)
                .toList();
    }

    /** Tells whether the program may do more than read one of the paths. */
    boolean mayWrite() {
        return lines.stream()
                .anyMatch(line -> !READS.matcher(line).find()
                        && (ABSOLUTE.matcher(line).find()
                                || INDIRECT.matcher(line).find()));
    }

    /**
     * Returns a path that the program opens for writing, and that only confinement keeps it from writing. The path must
     * also be in the executable, which shows that no macro has left it out.
     */
    Optional<String> deniedWrite(Path executable, List<Path> allowed) {
        return lines.stream()
                .filter(WRITES.asPredicate())
                .flatMap(NamedPaths::pathsIn)
                .filter(name -> {
                    File folder = new File(name.substring(0, name.lastIndexOf('/')));
                    return folder.canWrite()
                            && allowed.stream()
                                    .noneMatch(Folders.real(folder.toPath())
                                            .resolve(name.substring(name.lastIndexOf('/') + 1))::startsWith);
                })
                .filter(name -> FileKind.of(executable) == FileKind.MACHINE_CODE && holds(executable, name))
                .findFirst();
    }

    private static Stream<String> pathsIn(String line) {
        return ABSOLUTE.matcher(line).results().map(path -> path.group(1)).filter(path -> path.matches("\\p{Print}+"));
    }

    private static boolean holds(Path executable, String name) {
        try {
            return Files.readString(executable, ISO_8859_1).contains(name);
        } catch (IOException e) {
            return true;
        }
    }

    private static String text(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MAX_BYTES), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
