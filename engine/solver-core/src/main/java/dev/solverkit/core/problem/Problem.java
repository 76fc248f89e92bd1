package dev.solverkit.core.problem;

import java.io.Closeable;
import java.io.IOException;

/**
 * What a program is judged by. It comes from a plugin, loose files, a package or options, or from several of them, each
 * of which leaves the rest to the next.
 */
public record Problem(Suite tests, Rules rules, Helpers helpers) implements Closeable {
    public static final Problem UNSTATED = of(Suite.EMPTY, Rules.UNSTATED);

    public static Problem of(Suite tests, Rules rules) {
        return new Problem(tests, rules, Helpers.NONE);
    }

    /** Returns one without cases, as options state it. */
    public static Problem stated(Rules rules, Helpers helpers) {
        return new Problem(Suite.EMPTY, rules, helpers);
    }

    /** Takes from another what this one does not have. */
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
