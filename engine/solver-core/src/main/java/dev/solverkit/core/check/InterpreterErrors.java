package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Recognises that a checker's script is broken.
 *
 * <p>An interpreter that fails exits with 1 or 2, just as a checker that rejects does, and a shell even goes on. So the
 * interpreter's error message is the only sign. That message can withhold a verdict, but never gives one.
 */
final class InterpreterErrors {
    /** The start of a testlib verdict. The rest of such a message may hold any words. */
    private static final Pattern TESTLIB = Pattern.compile("ok |wrong answer |wrong output format |points ");

    private static final Pattern OF_A_SHELL = Pattern.compile(
            "^\\S+: (\\d+: )?(can't|cannot) open |^\\S+: \\S+: No such file or directory$"
                    + "|^(.*/.*|\\S*sh):( line)? ?\\d+: .*([Ss]yntax error|: (command )?not found$|unexpected EOF|[Bb]ad substitution"
                    + "|unbound variable|parameter not set|: Permission denied$)",
            Pattern.MULTILINE);

    /** These errors end a script, so they mean nothing if the exit code is 0. */
    private static final Pattern FATAL = Pattern.compile(
            "^\\s*File \".*\", line \\d+|^Error: (Could not find or load|Unable to access)|^.+:\\d+:.*\\(\\w+Error\\)$"
                    + "|^Node\\.js v|^panic: |^syntax error at .* line \\d+|^Can't (locate|open perl script)",
            Pattern.MULTILINE);

    /**
     * The shortest line of a case that counts as quoted. A shorter line, such as "1", may be part of a real message by
     * chance.
     */
    private static final int MIN_QUOTE = 10;

    private static final Pattern ASSERTION = Pattern.compile("(?m)^AssertionError\\b");

    private InterpreterErrors() {}

    /** Tells whether a Python script has reported a failed {@code assert}. */
    static boolean isAssertion(Execution run) {
        return ASSERTION.matcher(run.errors()).find();
    }

    /**
     * Tells whether a run has printed an interpreter's error. Lines that the run quotes from the given files do not
     * count.
     */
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
