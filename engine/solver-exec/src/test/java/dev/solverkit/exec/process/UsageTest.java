package dev.solverkit.exec.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    private static final Limits LIMITS = new Limits(1000, 100, 0);

    private long now;
    private UsageSample sample = UsageSample.NONE;
    private final Stopwatch stopwatch = new Stopwatch(() -> now, () -> sample, 0);

    @ParameterizedTest
    @CsvSource({
        "1000, 1000, 0, 100, none",
        "800, 9000, 0, 1, none",
        "1900, 950, 0, 1, none",
        "1001, 1001, 0, 1, TLE",
        "1, 2000, 2000, 1, none",
        "1, 2001, 2001, 1, TLE",
        "1, 1, 0, 101, MLE",
        "5000, 5000, 0, 101, MLE"
    })
    void theVerdictFollowsFromUsageAndLimits(long cpu, long wall, long blocked, long peak, String verdict) {
        Usage usage =
                new Usage(Duration.ofMillis(cpu), Duration.ofMillis(wall), Duration.ofMillis(blocked), peak, false);

        assertThat(usage.breach(LIMITS).map(breach -> breach.verdict().name()).orElse("none"))
                .isEqualTo(verdict);
    }

    @Test
    void waitingForAProcessorIsNotBeingBlocked() {
        assertThat(after(1000, 20, new UsageSample(500_000_000, 0, 1)).breach(LIMITS))
                .isEmpty();
        assertThat(after(101, 20, new UsageSample(500_000_000, 0, 0)).breach(LIMITS))
                .isPresent();
    }

    @Test
    void aPauseOfTheWholeRunCostsAlmostNothing() {
        assertThat(after(1, 3_600_000, UsageSample.NONE).breach(LIMITS)).isEmpty();
    }

    @Test
    void onlyThreadsThatAreBusyTogetherMakeARunParallel() {
        after(1, 20, new UsageSample(0, 0, 3));

        assertThat(after(9, 20, new UsageSample(0, 0, 1)).parallel()).isFalse();
        assertThat(after(9, 20, new UsageSample(0, 0, 2)).parallel()).isTrue();
    }

    private Usage after(int looks, long millis, UsageSample seen) {
        sample = seen;
        Usage usage = null;
        for (int poll = 0; poll < looks; poll++) {
            now += millis * 1_000_000;
            usage = stopwatch.poll();
        }
        return usage;
    }
}
