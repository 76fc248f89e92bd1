package dev.solverkit.cli.scaffold;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.lang.java.JavaText;
import dev.solverkit.exec.process.ShellWords;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes a new solver as one file. The solver's id and class are named after the file. */
public final class SourceFile {
    private SourceFile() {}

    /** Throws a {@link UsageException} unless a solver can be named after the file. */
    public static void requireGoodName(Path file) {
        if (!String.valueOf(file.getFileName()).matches(Template.NAME + "\\.java")) {
            throw new UsageException("a file's name must be like Nim.java, A.java or 1194D.java, but is \""
                    + Text.clip(String.valueOf(file.getFileName()), 80) + "\"");
        }
    }

    public static void write(Path file, String template) {
        UserFile.create(file, ByteSource.of(fill(file, template, Map.of())));
    }

    /** Returns the command that makes a file's submission. */
    public static String bundling(Path file) {
        return "solver bundle " + ShellWords.join(List.of(file.toString()))
                + (file.endsWith("Main.java") ? "" : " --output Main.java");
    }

    public static String fill(Path file, String template, Map<String, String> values) {
        requireGoodName(file);
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
        String id = name.matches(".*[a-z].*")
                ? name.replaceAll("(?<=[a-z])(?=[A-Z])", "-").toLowerCase(Locale.ROOT)
                : name;
        String className = name.matches("[A-Z]\\w*") ? name : Template.classNameOf(name);
        // The class must not hide a class that the template uses, as a class named Input would.
        boolean taken = Pattern.compile("\\b" + className + "\\b")
                .matcher(JavaText.masked(new Template(id, "").fill(template, values)))
                .find();
        return new Template(id, taken ? className + "Solver" : className).fill(template, values);
    }
}
