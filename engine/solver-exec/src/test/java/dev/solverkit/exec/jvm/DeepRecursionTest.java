package dev.solverkit.exec.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.jvm.DeepRecursion.Depth;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeepRecursionTest {
    /** The stack sizes are in MB, at 60% of the time limit and just past the limit. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an endless loop                  | 0 | 0 | TLE | SHALLOW              | TLE
            a slow search, 70,000 calls deep | 3 | 3 | TLE | SHALLOW              | TLE
            a slow search down a long path   | 9 | 9 | TLE | SHALLOW DEEP         | TLE
            a search that is on its way back | 9 | 5 | TLE | SHALLOW DEEP         | TLE
            a recursion with no base case    | 5 | 9 | MLE | SHALLOW DEEP ENDLESS | MLE
            a recursion that ends too late   | 5 | 9 | AC  | SHALLOW DEEP ENDLESS | TLE
            """)
    void aRunIsRepeatedOnlyIfItsStackCallsForIt(
            String program, long earlier, long later, Verdict withMoreTime, String runs, Verdict expected)
            throws IOException {
        List<String> depths = new ArrayList<>();

        Execution execution = DeepRecursion.run(Depth.SHALLOW, Limits.DEFAULT, watch -> {
            depths.add(watch.depth().name());
            if (!sample(watch, 1200, earlier)) {
                sample(watch, 2100, later);
            }
            Verdict verdict = watch.depth() == Depth.ENDLESS ? withMoreTime : Verdict.TLE;
            return Execution.stopped(new Usage.Breach(verdict, program), Usage.NONE, Content.EMPTY, "");
        });

        assertThat(depths).containsExactly(runs.split(" "));
        assertThat(execution.verdict()).isEqualTo(expected);
    }

    /** Shows the watch a JVM whose memory is all stack, and tells whether the watch stops it. */
    private static boolean sample(DeepRecursion watch, long millis, long stackMegabytes) {
        Duration time = Duration.ofMillis(millis);
        long bytes = stackMegabytes * Limits.MEGABYTE;
        return watch.shouldRestart(() -> bytes, new Usage(time, time, Duration.ZERO, bytes, false));
    }
}
