package dev.solverkit.packages.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an instant solution still gets one step | 0   | 2 | 1000 | 1000
            a time that just fits one step          | 500 | 2 | 1000 | 1000
            a time that just does not               | 501 | 2 | 1000 | 2000
            the legacy format's factor              | 450 | 5 | 1000 | 3000
            a finer time_resolution                 | 120 | 2 | 100  | 300
            """)
    void aDerivedLimitIsTheSlowestTimeScaledAndRoundedUp(
            String what, long slowest, double factor, long step, long limit) {
        assertThat(new PackageContents.Timing(factor, 1.5, step, false).limitFor(slowest))
                .isEqualTo(limit);
    }
}
