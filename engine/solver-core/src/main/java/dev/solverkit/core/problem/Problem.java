package dev.solverkit.core.problem;

import java.io.Closeable;
import java.io.IOException;

/**
 * What a program is judged by: cases, rules and helper programs. The options, a package, loose files and a plugin each
 * give a part, and {@link #orElse} combines the parts.
 */
public record Problem(Suite tests, Rules rules, Helpers helpers) implements Closeable {
    public static final Problem UNSTATED = of(Suite.EMPTY, Rules.UNSTATED);

    public static Problem of(Suite tests, Rules rules) {
        return new Problem(tests, rules, Helpers.NONE);
    }

    /** Returns a problem with no cases, as options state one. */
    public static Problem stated(Rules rules, Helpers helpers) {
        return new Problem(Suite.EMPTY, rules, helpers);
    }

    /** Fills in from another problem whatever this problem does not state. */
    public Problem orElse(Problem other) {
        return new Problem(
                tests.cases().isEmpty() ? other.tests : tests,
                rules.orElse(other.rules),
                helpers.orElse(other.helpers));
    }

    @Override
    public void close() throws IOException {
        tests.files().close();
    }
}
