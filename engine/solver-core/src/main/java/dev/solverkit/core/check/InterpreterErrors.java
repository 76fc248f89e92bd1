package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An interpreter that fails exits with 1 or 2, as a checker that rejects does, and a shell even goes on. So no exit code shows that a script
 * is broken. Its interpreter's message is the only sign, and can only withhold a verdict.
 */
final class InterpreterErrors {
    /** How testlib starts a verdict, which may go on to say anything. */
    private static final Pattern TESTLIB = Pattern.compile("ok |wrong answer |wrong output format |points ");

    private static final Pattern OF_A_SHELL = Pattern.compile(
            "^\\S+: (\\d+: )?(can't|cannot) open |^\\S+: \\S+: No such file or directory$"
                    + "|^(.*/.*|\\S*sh):( line)? ?\\d+: .*([Ss]yntax error|: (command )?not found$|unexpected EOF|[Bb]ad substitution"
                    + "|unbound variable|parameter not set|: Permission denied$)",
            Pattern.MULTILINE);

    /** These end the script, so they mean nothing after exit code 0. */
    private static final Pattern FATAL = Pattern.compile(
            "^\\s*File \".*\", line \\d+|^Error: (Could not find or load|Unable to access)|^.+:\\d+:.*\\(\\w+Error\\)$"
                    + "|^Node\\.js v|^panic: |^syntax error at .* line \\d+|^Can't (locate|open perl script)",
            Pattern.MULTILINE);

    /** A shorter line of a case, such as "1", may be part of a real message by chance. */
    private static final int MIN_QUOTE = 10;

    private InterpreterErrors() {}

    /** Tells whether a run has printed one. What it quotes from the files that it was given does not count. */
    static boolean areIn(Execution run, List<Content> given) throws IOException {
        String errors = run.errors();
        for (Content file : given) {
            if (matches(errors, run)) {
                for (String line : file.text().lines().map(String::strip).toList()) {
                    errors = line.length() < MIN_QUOTE ? errors : errors.replace(line, "");
                }
            }
        }
        return matches(errors, run);
    }

    private static boolean matches(String errors, Execution run) {
        return !TESTLIB.matcher(errors).lookingAt()
                && (OF_A_SHELL.matcher(errors).find()
                        || (run.failed() && FATAL.matcher(errors).find()));
    }
}
