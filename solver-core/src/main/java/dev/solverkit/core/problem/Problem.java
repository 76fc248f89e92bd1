package dev.solverkit.core.problem;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/**
 * What a program is judged by. It comes from a plugin, loose files, a package or options, or from several of them, each
 * of which leaves the rest to the next.
 */
public record Problem(Suite tests, Rules rules, Helpers helpers) implements Closeable {
    public static final Problem UNSTATED = of(Suite.EMPTY, Rules.UNSTATED);

    public static Problem of(Suite tests, Rules rules) {
        return new Problem(tests, rules, Helpers.NONE);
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

    /**
     * Returns the rule for an input that is none of its cases.
     *
     * @throws UsageException if no one rule is sure to hold for that
     */
    public CaseRule ruleOfNewCase() {
        List<CaseRule> found =
                tests.cases().stream().map(TestCase::rule).distinct().toList();
        if (!rules.protocol().equals(Protocol.BATCH)) {
            throw new UsageException(
                    "new inputs cannot be judged in a problem that is interactive or has several passes");
        } else if (found.size() > 1
                || found.stream().anyMatch(rule -> !rule.arguments().isEmpty())) {
            throw new UsageException(
                    "the package's cases have rules of their own, so it is not known how to judge a new input");
        }
        return found.isEmpty() ? CaseRule.DEFAULT : found.get(0);
    }
}
