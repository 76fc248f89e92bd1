package dev.solverkit.bundler;

import dev.solverkit.core.Text;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a C or C++ source with its user's own headers inside it. The preprocessor says which it has entered, and from which lines. */
final class Includes {
    private static final Pattern MARKER = Pattern.compile("# (\\d+) \"((?:[^\"\\\\]|\\\\.)*+)\"((?: \\d)*)");
    private static final Pattern DIRECTIVE = Pattern.compile("#(?:include|include_next|import) ([<\"])(.*?)[>\"].*");
    private static final Pattern WRITTEN =
            Pattern.compile("\\s*#\\s*(?:include_next|include|import)\\s*(?:<[^>]*>|\"[^\"]*\"|\\w+)(.*)");
    private static final Pattern HAS_INCLUDE = Pattern.compile("__has_include\\s*\\(\\s*[<\"]([^>\"]+)[>\"]\\s*\\)");
    private static final Pattern ONCE = Pattern.compile("\\s*#\\s*pragma\\s+once\\b(.*)");

    /** One time that the preprocessor has read a file. */
    private static final class Visit {
        final Path file;
        final boolean isOwn;

        /** The lines that include one of the user's headers, with the visit of it unless a guard has kept that out. */
        final Map<Integer, Optional<Visit>> includes = new HashMap<>();

        int line = 1;
        int directive;

        Visit(Path file, boolean isOwn) {
            this.file = file;
            this.isOwn = isOwn;
        }
    }

    private final Path folder;
    private final Deque<Visit> open = new ArrayDeque<>();
    private final Map<Path, Boolean> ownByFile = new HashMap<>();

    private final List<Path> libraries;

    private Includes(Path source, List<Path> libraries) {
        this.libraries = libraries;
        folder = source.resolveSibling("");
        open.push(new Visit(source, true));
    }

    /** Takes the output of {@code -E -dI} in the source's folder, and the real folders of its user's libraries. */
    static String inline(Path source, String preprocessed, List<Path> libraries) throws IOException {
        Includes includes = new Includes(
                Folders.real(source.toAbsolutePath().resolveSibling("")).resolve(source.getFileName()), libraries);
        Visit main = includes.open.element();
        preprocessed.lines().forEach(includes::read);
        return includes.textOf(main);
    }

    private void read(String line) {
        Visit current = open.element();
        Matcher found = MARKER.matcher(line);
        if (found.matches()) {
            move(Integer.parseInt(found.group(1)), found.group(2).replaceAll("\\\\(.)", "$1"), found.group(3));
            return;
        }
        found = DIRECTIVE.matcher(line);
        if (found.matches()) {
            current.directive = current.line;
            if (isKnownAsOwn(current, found.group(2), found.group(1).equals("\""))) {
                current.includes.put(current.line, Optional.empty());
            }
        }
        current.line++;
    }

    /** A marker's flag 1 enters a file, 2 returns to one, and 3 calls it the system's. So it does with a source's own folder. */
    private void move(int line, String name, String flags) {
        Visit current = open.element();
        if (flags.contains("1")) {
            Path file = Folders.real(folder.resolve(name));
            boolean isOwn = current.isOwn
                    && current.directive > 0
                    && Files.isRegularFile(file)
                    && (!flags.contains("3")
                            || !Path.of(name).isAbsolute()
                            || libraries.stream().anyMatch(file::startsWith));
            Visit entered = new Visit(file, isOwn);
            ownByFile.putIfAbsent(file, isOwn);
            current.includes.remove(current.directive);
            if (isOwn) {
                current.includes.put(current.directive, Optional.of(entered));
            }
            open.push(entered);
        } else if (flags.contains("2") && open.size() > 1) {
            open.pop();
        }
        open.element().line = line;
    }

    /** The preprocessor does not say which file it has passed over, so that is worked out from those that it has entered. */
    private boolean isKnownAsOwn(Visit includer, String name, boolean isQuoted) {
        if (!includer.isOwn) {
            return false;
        }
        Path beside = Folders.real(includer.file.resolveSibling(name));
        if (isQuoted && Files.isRegularFile(beside)) {
            return true;
        }
        List<Boolean> owners = ownersOf(name);
        return isQuoted ? owners.contains(true) : !owners.isEmpty() && !owners.contains(false);
    }

    private boolean isInlined(String name) {
        return ownersOf(name).contains(true) && !ownersOf(name).contains(false);
    }

    /** Tells of each file that has been entered, and may be what a name means, whether it is the user's. */
    private List<Boolean> ownersOf(String name) {
        Path end = Path.of(Path.of(name).normalize().toString().replaceFirst("^(\\.\\.[/\\\\])+", ""));
        return ownByFile.entrySet().stream()
                .filter(file -> file.getKey().endsWith(end))
                .map(Map.Entry::getValue)
                .toList();
    }

    private String textOf(Visit visit) throws IOException {
        StringBuilder text = new StringBuilder();
        int number = 0;
        for (String line : Text.decode(Files.readAllBytes(visit.file)).lines().toList()) {
            Optional<Visit> header = visit.includes.get(++number);
            Matcher dropped = (header == null ? ONCE : WRITTEN).matcher(line);
            if (!dropped.matches()) {
                text.append(HAS_INCLUDE.matcher(line).replaceAll(test -> isInlined(test.group(1)) ? "1" : "$0"))
                        .append('\n');
            } else {
                text.append(header != null && header.isPresent() ? textOf(header.get()) : "");
                // A comment may start after the directive.
                text.append(dropped.group(1).isBlank() ? "" : dropped.group(1).strip() + "\n");
            }
        }
        return text.toString();
    }
}
