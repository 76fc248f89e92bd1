package dev.solverkit.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Feedback;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.process.Usage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteRunTest {
    private static final List<TestCase> CASES = IntStream.range(0, 40)
            .mapToObj(number -> new TestCase("" + number, null, Optional.empty(), Optional.empty(), CaseRule.DEFAULT))
            .toList();

    private final List<CaseResult> results = new ArrayList<>();

    @Test
    void resultsComeInOrderUntilNoMoreAreWanted() throws IOException {
        new SuiteRun(4, conditions(true))
                .run(
                        CASES,
                        thread -> test -> {
                            LockSupport.parkNanos(Integer.parseInt(test.name()) % 3 * 1_000_000L);
                            return result(test, Verdict.AC, false);
                        },
                        result -> result.name().equals("24"),
                        results::add);

        assertThat(results)
                .map(CaseResult::name)
                .isEqualTo(CASES.stream().limit(25).map(TestCase::name).toList());
    }

    @ParameterizedTest
    @CsvSource({"true, true, AC", "false, false, AC", "true, false, TLE"})
    void aTimeoutThatOtherJobsMayHaveCausedIsTriedAgainAlone(boolean timeIsCpu, boolean parallel, Verdict verdict)
            throws IOException {
        AtomicInteger running = new AtomicInteger();
        Set<String> tried = ConcurrentHashMap.newKeySet();

        new SuiteRun(4, conditions(timeIsCpu))
                .run(
                        CASES,
                        thread -> test -> {
                            boolean alone = running.incrementAndGet() == 1;
                            LockSupport.parkNanos(2_000_000);
                            alone &= running.decrementAndGet() == 0;
                            return result(test, !tried.add(test.name()) && alone ? Verdict.AC : Verdict.TLE, parallel);
                        },
                        result -> false,
                        results::add);

        assertThat(results).hasSameSizeAs(CASES).allMatch(result -> result.verdict() == verdict);
    }

    @ParameterizedTest
    @CsvSource({"8, 65536, 8", "8, 8192, 2", "8, 1024, 1"})
    void thereIsAJobForEachCoreAsFarAsMemoryAllows(int cores, long megabytes, int jobs) {
        assertThat(Conditions.jobsFor(cores, megabytes * Limits.MEGABYTE, new Limits(1, 2048 * Limits.MEGABYTE, 0)))
                .isEqualTo(jobs);
    }

    private static Conditions conditions(boolean timeIsCpu) {
        return new Conditions(Rules.UNSTATED, timeIsCpu, true, true, "");
    }

    private static CaseResult result(TestCase test, Verdict verdict, boolean parallel) {
        Usage usage = new Usage(Duration.ZERO, Duration.ZERO, Duration.ZERO, 0, parallel);
        return new CaseResult(
                test.name(), verdict, Culprit.SOLUTION, usage, "", OptionalDouble.empty(), List.of(), Feedback.NONE);
    }
}
