package dev.solverkit.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one class of JMH benchmarks, and holds the results. */
final class Jmh {
    private final Map<String, Double> seconds = new HashMap<>();

    Jmh(Class<?> benchmarks) throws RunnerException {
        Runner runner = new Runner(new OptionsBuilder()
                .include(Pattern.quote(benchmarks.getName() + "."))
                .timeUnit(TimeUnit.SECONDS)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        for (RunResult result : runner.run()) {
            seconds.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getStatistics().getPercentile(50));
        }
    }

    /** Returns the median over the iterations. */
    double seconds(String method) {
        return requireNonNull(seconds.get(method), method);
    }
}
