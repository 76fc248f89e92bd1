package dev.solverkit.core.problem;

import dev.solverkit.core.check.CaseRule;
import java.io.IOException;
import java.util.Optional;

/**
 * One input with its answer. Neither has been read yet.
 *
 * @param answer none makes the case a judging error
 */
public record TestCase(String name, TestFile input, Optional<TestFile> answer, CaseRule rule) {
    /** Stands for a file that looks like test data and belongs to no case, so that a run without it does not pass. */
    static TestCase notRun(String file, String reason) {
        TestFile missing = new TestFile(
                () -> {
                    throw new IOException(reason);
                },
                true);
        return new TestCase(file, missing, Optional.of(missing), CaseRule.DEFAULT);
    }
}
