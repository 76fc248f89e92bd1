package dev.solverkit.runner.scaffold;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.program.JavaText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A new solver in one file. */
public final class SourceFile {
    private SourceFile() {}

    /** Writes it, with an id and a class that are named after the file. */
    public static void write(Path file, boolean game) throws IOException {
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
        if (!name.matches(Project.NAME)) {
            throw new UsageException("a file's name must be like Nim.java, A.java or 1194D.java, but is \""
                    + Text.clip(name, 80) + ".java\"");
        }
        String id = name.matches(".*[a-z].*")
                ? name.replaceAll("(?<=[a-z])(?=[A-Z])", "-").toLowerCase(Locale.ROOT)
                : name;
        String kind = (game ? "game" : "problem") + "/Solver.java.txt";
        String className = name.matches("[A-Z]\\w*") ? name : Template.classNameOf(name);
        // A class must not hide one that the template uses, as Input would.
        boolean taken = Pattern.compile("\\b" + className + "\\b")
                .matcher(JavaText.masked(new Template(id, "").fill(kind, Map.of())))
                .find();
        String text = new Template(id, taken ? className + "Solver" : className).fill(kind, Map.of());
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            if (Files.exists(file, NOFOLLOW_LINKS)) {
                throw new UsageException(file + " exists. Name another file");
            }
            Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new UsageException("cannot write " + file, e);
        }
    }
}
