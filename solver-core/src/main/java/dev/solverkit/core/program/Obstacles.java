package dev.solverkit.core.program;

import dev.solverkit.core.Text;
import dev.solverkit.core.process.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells when a failure may come from how we keep a program in, and not from the program. No system reports that, so it is a guess. */
final class Obstacles {
    private static final Pattern DENIED = Pattern.compile(
            "(?i)permission ?denied|operation not permitted|AccessDenied|\\bEACCES\\b|\\bEPERM\\b|cross-device link");
    private static final Pattern MISSING = Pattern.compile(
            "(?i)no ?such ?file|not ?found|(cannot|could not|can't) (find|open)|no module named|NoClassDef");

    /** A path outside of the program's folder, unless the line only includes or reads it. */
    private static final Pattern OUTSIDE =
            Pattern.compile("^(?!.*(#\\s*include|\"rb?\")).*[\"'](~/|/(?!dev/|proc/)[\\w.-]+/|HOME[\"']|user\\.home)");

    private static final String RULE = "may write only in its own folder, and may neither read test data nor use TCP."
            + " To let it keep a file, pass --allow-write PATH";

    private final Belongings program;
    private final boolean lacksFiles;
    private final boolean confined;
    private @Nullable Boolean namesOutside;

    Obstacles(Belongings program, boolean lacksFiles, boolean confined) {
        this.program = program;
        this.lacksFiles = lacksFiles;
        this.confined = confined;
    }

    /** Returns the advice for a build that has failed, or an empty string. */
    static String ofBuild(String words, Platform platform) {
        return platform.confines() && DENIED.matcher(words).find()
                ? "\nSolverKit may have denied this: a build may write only in its own folder and in compilers' caches."
                        + " To allow more, pass --allow-write PATH"
                : "";
    }

    /** Returns the advice for a run that printed these errors, in case it has gone wrong, or an empty string. */
    String advice(String errors) {
        if (confined && DENIED.matcher(errors).find()) {
            return "SolverKit may have denied this: a program " + RULE;
        } else if (lacksFiles && MISSING.matcher(errors).find()) {
            return "it runs from a copy, which lacks some of the files around the original."
                    + " Give its folder as the program, or name such a file by its absolute path";
        }
        return confined && namesOutside() ? "it names a path outside its folder, and a program " + RULE : "";
    }

    /** A program in C says nothing when it cannot open a file, so only its text can tell. */
    private boolean namesOutside() {
        if (namesOutside == null) {
            namesOutside = program.sources().stream()
                    .flatMap(Obstacles::lines)
                    .filter(line -> line.length() < 1000 && (line.contains("\"") || line.contains("'")))
                    .anyMatch(line -> OUTSIDE.matcher(line).find());
        }
        return namesOutside;
    }

    private static Stream<String> lines(Path source) {
        try {
            return Text.decode(Files.readAllBytes(source)).lines();
        } catch (IOException e) {
            return Stream.empty();
        }
    }
}
