package dev.solverkit.exec.workspace;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Language;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the files that a script may load at run time.
 *
 * <p>A script gets all the modules in its own folder and below, whatever its text says. The words of its text only add
 * to those: each word is also tried as a file name in the folders above, and in any folder that is too large to list.
 *
 * @param endings the endings that an import may leave out
 * @param unnamed files that are loaded although nothing names them, such as {@code __init__.py}
 * @param takesData whether a folder, or a file with any other ending, also counts if the text has its full name
 * @param standard the names of the interpreter's standard modules
 */
public record Modules(List<String> endings, List<String> unnamed, boolean takesData, Set<String> standard) {
    /** For a command, whose language is not known. */
    public static final Modules ANY = new Modules(
            List.of(".py", ".js", ".mjs", ".cjs", ".rb", ".class"),
            List.of("__init__.py", "__main__.py", "index.js", "package.json"),
            true,
            Set.of());

    private static final Pattern WORD = Pattern.compile("[.@]?[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$.-]{0,100}");
    private static final Pattern QUOTED_WITH_SPACE = Pattern.compile("[\"'/]([\\w.-]+(?: [\\w.-]+){1,4})(?=[\"'/])");
    private static final int MAX_LISTED = 300;
    private static final int MAX_IN_PACKAGE = 1000;
    private static final int MAX_TEXT_BYTES = 256 << 10;
    private static final int MAX_TRIES = 50_000;

    public static Modules of(Language language, Set<String> standard) {
        Map<Boolean, List<String>> names = Stream.concat(
                        language.words("endings").stream(), language.words("modules").stream())
                .collect(Collectors.partitioningBy(name -> name.startsWith(".")));
        return new Modules(requireNonNull(names.get(true)), requireNonNull(names.get(false)), false, standard);
    }

    public boolean isModule(String name) {
        return endings.stream().anyMatch(name::endsWith);
    }

    /** Returns the modules in a folder and below it, breadth first, among the first few hundred entries. */
    List<Path> below(Path folder) {
        List<Path> entries = new ArrayList<>(List.of(folder));
        for (int next = 0; next < entries.size(); next++) {
            Path entry = entries.get(next);
            if (next == 0
                    || (Files.isDirectory(entry)
                            && !String.valueOf(entry.getFileName()).startsWith(".")
                            && !Scratch.isScratchFolder(entry))) {
                Folders.listIfFew(entry, MAX_LISTED - entries.size()).ifPresent(entries::addAll);
            }
        }
        return entries.stream().filter(file -> isModule(file.toString())).toList();
    }

    /**
     * Tells whether a file beside a script would shadow a standard module, as a classmate's {@code random.py} would.
     */
    boolean replacesStandard(Path file, Path script) {
        Path folder = requireNonNull(script.getParent());
        if (!file.startsWith(folder)) {
            return false;
        }
        String name = folder.relativize(file).getName(0).toString();
        return standard.contains(isModule(name) ? name.substring(0, name.indexOf('.')) : name);
    }

    /**
     * Returns the scripts and every file that they or the text name, directly or indirectly. It searches the given
     * folders and a few levels above them.
     */
    Set<Path> usedBy(List<Path> scripts, String text, List<Path> folders, Predicate<Path> isWanted) {
        Search search = new Search(isWanted);
        for (Path folder : folders) {
            Path above = folder;
            for (int up = 0;
                    up <= (takesData ? 3 : 6) && above != null && (up == 0 || above.getParent() != null);
                    up++) {
                search.addFolder(above);
                above = above.getParent();
            }
        }
        unnamed.forEach(search::addWord);
        search.addText(text);
        scripts.forEach(search::addFile);
        return search.finish();
    }

    /** Tries each word as a file name in each folder, once. */
    private final class Search {
        private final Predicate<Path> isWanted;
        private final Set<Path> folders = new LinkedHashSet<>();
        private final Set<String> words = new LinkedHashSet<>();
        private final Set<Path> files = new LinkedHashSet<>();
        private final Deque<File> untried = new ArrayDeque<>();
        private final Set<File> entered = new HashSet<>();
        private int triesLeft = MAX_TRIES;

        Search(Predicate<Path> isWanted) {
            this.isWanted = isWanted;
        }

        Set<Path> finish() {
            for (File next; (next = untried.poll()) != null; ) {
                if (next.isDirectory() && entered.add(next)) {
                    addFolder(next.toPath());
                    // A package may load its parts by listing them.
                    if (new File(next, "__init__.py").isFile()) {
                        Folders.listIfFew(next.toPath(), MAX_IN_PACKAGE)
                                .orElse(List.of())
                                .forEach(part -> untried.add(part.toFile()));
                    }
                    // A command may write into this folder.
                    if (takesData) {
                        files.add(next.toPath());
                    }
                }
                for (String ending :
                        Stream.concat(Stream.of(""), endings.stream()).toList()) {
                    File file = new File(next + ending);
                    if ((takesData || isModule(file.getName())) && file.isFile() && isWanted.test(file.toPath())) {
                        addFile(file.toPath());
                    }
                }
            }
            return files;
        }

        void addFile(Path file) {
            if (files.add(file)) {
                try (InputStream in = Files.newInputStream(file)) {
                    // A script's first line names its interpreter, which is not one of its own files.
                    addText(Text.decode(in.readNBytes(MAX_TEXT_BYTES)).replaceFirst("^#!.*", ""));
                } catch (IOException e) {
                    // The program cannot read it either.
                }
            }
        }

        void addText(String text) {
            QUOTED_WITH_SPACE.matcher(text).results().forEach(name -> addWord(name.group(1)));
            WORD.matcher(text).results().map(MatchResult::group).forEach(word -> {
                addWord(word);
                Stream.of(word.split("\\.+")).forEach(this::addWord);
            });
        }

        void addWord(String word) {
            // A table of numbers would use up the tries, and no module has such a name.
            if (!word.isEmpty() && (takesData || !Text.isDecimal(word)) && words.add(word)) {
                folders.forEach(folder -> plan(folder, word));
            }
        }

        void addFolder(Path folder) {
            if (folders.add(folder)) {
                words.forEach(word -> plan(folder, word));
            }
        }

        private void plan(Path folder, String word) {
            if (triesLeft-- > 0) {
                untried.add(new File(folder.toFile(), word));
            }
        }
    }
}
