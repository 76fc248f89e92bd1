package dev.solverkit.exec.workspace;

import dev.solverkit.core.Remedy;
import dev.solverkit.exec.program.Toolchain;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Suggests when a failure may come from confinement and not from the program. No system reports that, so it is a guess
 * from the error messages.
 */
public final class ConfinementHints {
    private static final Pattern DENIED = Pattern.compile(
            "(?i)permission ?denied|operation not permitted|AccessDenied|\\bEACCES\\b|\\bEPERM\\b|cross-device link|(readonly|open) database");
    private static final Pattern MISSING = Pattern.compile(
            "(?i)no ?such ?file|not ?found|(cannot|could not|can't) (find|open)|no module named|NoClassDef");

    private static final String RULE = "may write only in its own folder, and may neither read test data nor use TCP";

    private static final String BUILD_RULE =
            "SolverKit may have denied this: a build may not read the tests, and may write only in its own folder and in compilers' caches";

    private final String rule;
    private final boolean lacksFiles;
    private final boolean confined;
    private final boolean namesOutside;

    ConfinementHints(NamedPaths named, boolean lacksFiles, Toolchain toolchain) {
        confined = toolchain.platform().confines();
        rule = toolchain.advisor().add(RULE, Remedy.KEEP_FILE);
        namesOutside = confined && named.mayWrite();
        this.lacksFiles = lacksFiles;
    }

    /** Returns the messages of a failed build, with a hint added if one of them reports a denied access. */
    public static String addToBuildErrors(String messages, Toolchain toolchain) {
        // An indented line only quotes the source.
        boolean wasDenied = toolchain.platform().confines()
                && messages.lines()
                        .anyMatch(line ->
                                !line.startsWith(" ") && DENIED.matcher(line).find());
        return wasDenied ? messages + "\n" + toolchain.advisor().add(BUILD_RULE, Remedy.ALLOW_WRITE) : messages;
    }

    /** Returns advice for a run that printed these errors, to be shown if the run turns out to be wrong. */
    Optional<String> advice(String errors) {
        if (confined && DENIED.matcher(errors).find()) {
            return Optional.of("SolverKit may have denied this: a program " + rule);
        } else if (lacksFiles && MISSING.matcher(errors).find()) {
            return Optional.of(
                    "the program runs in a copy of its folder, which lacks some nearby files and the other programs that you listed."
                            + " Give its folder as the program, or name the missing file by its absolute path");
        }
        return namesOutside
                ? Optional.of("the source mentions a path outside its folder, but a program " + rule)
                : Optional.empty();
    }
}
