package dev.solverkit.exec.lang.java;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.core.Text;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the classes of the unnamed package anywhere in a library folder. A library that was written for copying and
 * pasting sorts them into folders by subject, in files of any name.
 */
public final class LooseClasses {
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\b");
    private static final Pattern BRACE_OR_CLASS =
            Pattern.compile("[{}]|\\b(?:class|interface|enum|record)\\s+([\\w$]+)", Pattern.UNICODE_CHARACTER_CLASS);

    private LooseClasses() {}

    /** Returns the libraries that are folders, and all their subfolders that are not hidden. */
    public static List<Path> folders(List<Path> libraries) throws IOException {
        List<Path> folders =
                new ArrayList<>(libraries.stream().filter(Files::isDirectory).toList());
        for (int next = 0; next < folders.size(); next++) {
            for (Path entry : Folders.listIfReadable(folders.get(next))) {
                if (Files.isDirectory(entry, NOFOLLOW_LINKS)
                        && !String.valueOf(entry.getFileName()).startsWith(".")
                        && !Scratch.isScratchFolder(entry)) {
                    folders.add(entry);
                }
            }
        }
        return folders;
    }

    /**
     * Returns the file of each class, and adds every file and folder that it reads to {@code read}. A class that
     * several files declare is left out, unless exactly one of them is named after it.
     */
    static Map<String, Path> in(List<Path> libraries, List<Path> read) throws IOException {
        Map<String, List<Path>> declarers = new HashMap<>();
        for (Path folder : folders(libraries)) {
            read.add(folder);
            for (Path file : Folders.listIfReadable(folder)) {
                if (file.toString().endsWith(".java") && Files.isRegularFile(file) && Files.isReadable(file)) {
                    read.add(file);
                    for (String name : declaredIn(file)) {
                        declarers
                                .computeIfAbsent(name, absent -> new ArrayList<>())
                                .add(file);
                    }
                }
            }
        }
        Map<String, Path> found = new HashMap<>();
        declarers.forEach((name, files) -> {
            List<Path> best = files.stream()
                    .filter(file -> files.size() == 1 || file.endsWith(name + ".java"))
                    .distinct()
                    .toList();
            if (best.size() == 1) {
                found.put(name, best.get(0));
            }
        });
        return found;
    }

    private static List<String> declaredIn(Path file) throws IOException {
        String code = JavaText.masked(Text.decode(Files.readAllBytes(file))).replace(JavaText.COMMENT, ' ');
        if (PACKAGE.matcher(code).find()) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        int depth = 0;
        for (Matcher found = BRACE_OR_CLASS.matcher(code); found.find(); ) {
            if (found.group(1) == null) {
                depth += found.group().equals("{") ? 1 : -1;
            } else if (depth == 0) {
                names.add(found.group(1));
            }
        }
        return names;
    }
}
