package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the dependencies that a C compiler does not list. A build also depends on each header that the compiler looked
 * for and did not find.
 */
final class Headers {
    private static final Pattern DIRECTIVE = Pattern.compile("\\s*#.*|.*__has_include.*");
    private static final Pattern NAME = Pattern.compile("[<\"]([\\p{L}\\p{N}_./+ -]{1,200})[>\"]");
    private static final Pattern OPTION = Pattern.compile("^-(I|isystem|iquote|idirafter)");
    private static final Pattern SYSTEM_HEADER =
            Pattern.compile(".*[/\\\\](usr|c\\+\\+|gcc|clang|\\w*mingw\\w*)[/\\\\].*");
    private static final Pattern ASSEMBLER_READS = Pattern.compile("(?i)incbin|\\.include\\b");
    private static final Pattern LINKER_READS = Pattern.compile("-L.*|@.*|--extern.*");
    private static final List<String> SYSTEM_FOLDERS = List.of("/usr/local/include", "/usr/include");

    private Headers() {}

    /**
     * Returns the paths at which a new header could change the build: each name in a directive of the user's files, in
     * each searched folder that lacks it.
     *
     * @param words the compiler's command and the values of its variables, which name such folders
     */
    static List<Path> lookedFor(Path root, List<Path> read, List<String> words) throws IOException {
        List<File> folders = Stream.concat(words.stream(), SYSTEM_FOLDERS.stream())
                .map(word -> DependencyList.resolve(OPTION.matcher(word).replaceFirst(""), root))
                .filter(File::isDirectory)
                .toList();
        List<Path> missing = new ArrayList<>();
        for (Path file : usersOwn(root, read)) {
            for (String name : namesIn(file)) {
                Stream.concat(Stream.of(file.toFile().getParentFile()), folders.stream())
                        .map(folder -> new File(folder, name))
                        .filter(header -> !header.exists())
                        .forEach(header -> missing.add(header.toPath()));
            }
        }
        return missing;
    }

    /** Tells whether the assembler or the linker may have read a file, which the compiler would not list. */
    static boolean hasUnlistedInputs(Path root, List<Path> read, List<String> words) throws IOException {
        for (Path file : usersOwn(root, read)) {
            if (ASSEMBLER_READS.matcher(Files.readString(file, ISO_8859_1)).find()) {
                return true;
            }
        }
        return words.stream().anyMatch(LINKER_READS.asMatchPredicate());
    }

    /** Returns the files that are not system headers. */
    static List<Path> usersOwn(Path root, Collection<Path> read) {
        return read.stream()
                .filter(file -> file.startsWith(root)
                        || !SYSTEM_HEADER.matcher(file.toString()).matches())
                .toList();
    }

    private static List<String> namesIn(Path file) throws IOException {
        return Text.decode(Files.readAllBytes(file))
                .lines()
                .filter(DIRECTIVE.asMatchPredicate())
                .flatMap(line -> NAME.matcher(line).results())
                .map(name -> name.group(1))
                .distinct()
                .toList();
    }
}
