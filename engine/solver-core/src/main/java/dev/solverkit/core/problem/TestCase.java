package dev.solverkit.core.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.check.CaseRule;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * One input with its answer. Neither has been read yet.
 *
 * @param answer without one the case is a judging error, unless a reference answers it
 * @param answerPlace where a missing answer would have to be written, if the case lies in a folder
 */
public record TestCase(
        String name, TestFile input, Optional<TestFile> answer, Optional<Path> answerPlace, CaseRule rule) {
    public static TestCase of(String name, String input, String answer) {
        Function<String, TestFile> file =
                text -> new TestFile(() -> new ByteArrayInputStream(text.getBytes(UTF_8)), false);
        return new TestCase(
                name, file.apply(input), Optional.of(file.apply(answer)), Optional.empty(), CaseRule.DEFAULT);
    }

    /** Returns this case without its answer, if the answer was left blank. */
    public TestCase withoutBlank() {
        return new TestCase(name, input, answer.filter(file -> !file.equals(TestFile.BLANK)), answerPlace, rule);
    }

    public TestCase named(String other) {
        return new TestCase(other, input, answer, answerPlace, rule);
    }

    /** Stands for a file that looks like test data and belongs to no case, so that a run without it does not pass. */
    public static TestCase notRun(String file, String reason) {
        TestFile missing = new TestFile(
                () -> {
                    throw new IOException(reason);
                },
                true);
        return new TestCase(file, missing, Optional.of(missing), Optional.empty(), CaseRule.DEFAULT);
    }
}
