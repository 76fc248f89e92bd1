package dev.solverkit.exec.workspace;

import dev.solverkit.core.Remedy;
import dev.solverkit.exec.program.Toolchain;
import java.util.regex.Pattern;

/** Tells when a failure may come from how we keep a program in, and not from the program. No system reports that, so it is a guess. */
public final class Obstacles {
    private static final Pattern DENIED = Pattern.compile(
            "(?i)permission ?denied|operation not permitted|AccessDenied|\\bEACCES\\b|\\bEPERM\\b|cross-device link|(readonly|open) database");
    private static final Pattern MISSING = Pattern.compile(
            "(?i)no ?such ?file|not ?found|(cannot|could not|can't) (find|open)|no module named|NoClassDef");

    private static final String RULE = "may write only in its own folder, and may neither read test data nor use TCP";

    private final String rule;
    private final boolean lacksFiles;
    private final boolean confined;
    private final boolean namesOutside;

    Obstacles(NamedPaths named, boolean lacksFiles, Toolchain toolchain) {
        confined = toolchain.platform().confines();
        rule = toolchain.advisor().add(RULE, Remedy.KEEP_FILE);
        namesOutside = confined && named.mayWrite();
        this.lacksFiles = lacksFiles;
    }

    /** Returns the advice for a build that has failed, or an empty string. An indented line only quotes the source. */
    public static String ofBuild(String words, Toolchain toolchain) {
        return toolchain.platform().confines()
                        && words.lines()
                                .anyMatch(line -> !line.startsWith(" ")
                                        && DENIED.matcher(line).find())
                ? toolchain
                        .advisor()
                        .add(
                                "\nSolverKit may have denied this: a build may not read the tests, and may write only in its own folder and in compilers' caches",
                                Remedy.ALLOW_WRITE)
                : "";
    }

    /** Returns the advice for a run that printed these errors, in case it has gone wrong, or an empty string. */
    String advice(String errors) {
        if (confined && DENIED.matcher(errors).find()) {
            return "SolverKit may have denied this: a program " + rule;
        } else if (lacksFiles && MISSING.matcher(errors).find()) {
            return "it runs from a copy, which lacks some of the files around the original, and any other program that you list."
                    + " Give its folder as the program, or name such a file by its absolute path";
        }
        return namesOutside ? "it may use a path outside its folder, and a program " + rule : "";
    }
}
