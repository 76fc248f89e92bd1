package dev.solverkit.exec.workspace;

import dev.solverkit.core.Remedy;
import dev.solverkit.exec.program.Toolchain;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells when a failure may come from how we keep a program in, and not from the program. No system reports that, so it is a guess. */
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

    /** Returns the advice for a run that printed these errors, in case it has gone wrong, or an empty string. */
    Optional<String> advice(String errors) {
        if (confined && DENIED.matcher(errors).find()) {
            return Optional.of("SolverKit may have denied this: a program " + rule);
        } else if (lacksFiles && MISSING.matcher(errors).find()) {
            return Optional.of(
                    "it runs from a copy, which lacks some of the files around the original, and any other program that you list."
                            + " Give its folder as the program, or name such a file by its absolute path");
        }
        return namesOutside
                ? Optional.of("it may use a path outside its folder, and a program " + rule)
                : Optional.empty();
    }
}
