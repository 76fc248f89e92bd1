package dev.solverkit.runner.write;

import static java.util.Objects.requireNonNull;

import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.exec.data.ByteSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A checker, an interactor or a generator that {@code solver new} writes.
 *
 * @param role the key of its role in {@code solver.properties}
 */
record HelperFile(Path file, String role, String ending) {
    private static final Pattern NAME =
            Pattern.compile("(?i)(?:.*[_-])?(check|interact|gen)(?:er|or|erator)?(?:[_\\d-].*)?(\\.py|\\.cpp)");
    private static final Map<String, String> ROLES =
            Map.of("check", "checker", "interact", "interactor", "gen", "generator");

    static boolean isMeant(String name) {
        return name.endsWith(".py") || name.endsWith(".cpp");
    }

    /** Takes the role from the file's name. */
    static HelperFile named(Path file) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        if (!name.matches()) {
            throw new UsageException(
                    "a Python or C++ file must be named for its role, as checker.py, interactor.cpp and gen.py are, but is "
                            + file);
        }
        if (name.group(1).equalsIgnoreCase("check")
                && String.valueOf(file.toAbsolutePath().normalize().getParent())
                        .matches("(?s).*[/\\\\]output_validator(s[/\\\\][^/\\\\]*|s?)")) {
            throw new UsageException(
                    "a Kattis package calls its output validator in another way than this checker expects. See docs/tasks/export.md");
        }
        return new HelperFile(file, requireNonNull(ROLES.get(name.group(1).toLowerCase(Locale.ROOT))), name.group(2));
    }

    void write() throws IOException {
        UserFile.create(file, ByteSource.of(Template.text(HelperFile.class, "helpers/" + role + ending + ".txt")));
    }
}
