package dev.solverkit.packages.audit;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.program.CompileError;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedCasesTest {
    @ParameterizedTest
    @CsvSource({"false, other:last own:first", "true, other:last own:first own:last"})
    void aSpareThreadRunsTheLastCaseWhichIsRunAgainOnlyIfItCouldNot(boolean otherFails, String expected)
            throws IOException {
        List<TestCase> cases = List.of(TestCase.of("first", "1", "1"), TestCase.of("last", "2", "2"));
        Thread own = Thread.currentThread();
        List<String> runs = new CopyOnWriteArrayList<>();
        CompletableFuture<Void> otherStarted = new CompletableFuture<Void>().orTimeout(60, SECONDS);
        CompletableFuture<Void> ownStarted = new CompletableFuture<Void>().orTimeout(60, SECONDS);
        SharedCases.Grading grading = (grader, test) -> {
            boolean isOwn = Thread.currentThread().equals(own);
            runs.add((isOwn ? "own:" : "other:") + test.name());
            (isOwn ? ownStarted : otherStarted).complete(null);
            ownStarted.join();
            if (!isOwn && otherFails) {
                throw new IOException("it cannot be started");
            }
            return CaseResult.of(CompileError.of("any", "any")).named(test.name());
        };

        try (ParallelMap pool = new ParallelMap(2);
                SharedCases shared = new SharedCases(cases, grading)) {
            shared.shareWith(pool, () -> null);
            otherStarted.join();
            for (TestCase test : cases) {
                assertThat(shared.grade(null, test).name()).isEqualTo(test.name());
            }
        }

        assertThat(String.join(" ", runs)).isEqualTo(expected);
    }
}
