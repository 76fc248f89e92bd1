package dev.solverkit.exec.warm;

import dev.solverkit.core.Log;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Variation;
import dev.solverkit.exec.workspace.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The one rule on when a warm process may replace a real one, which is a new process. Not thread-safe.
 *
 * <ul>
 * <li>In a suite, verdicts come from real runs. Only Java may share a JVM, and then a few real runs are spread over the
 * suite.
 * <li>A search may use any warm process in which a solution sees nothing of its earlier runs, and renews it from time
 * to time.
 * <li>A warm run can only show that a result is good. A real run decides anything else, except under {@link
 * RunPurpose#SCREENING} and in {@link #runUnchecked}.
 * <li>Once a warm run and a real run have differed, the program gets only real runs.
 * </ul>
 */
public final class WarmRule implements Closeable {
    /** In a smaller suite, a warm process would not make up for its own start. */
    private static final int MIN_CASES = 32;

    private static final int REAL_RUNS_IN_A_SUITE = 8;
    /** A search checks its first warm run, and then none before this one. Most searches that find a failure are over by then. */
    private static final int SECOND_CHECK = 16;

    private static final int FIRST_RESTART = 16;
    private static final int MAX_FORKS = 256;
    private static final int MAX_WARM_RUNS = 8192;

    public interface RealRun {
        Execution run(Content input, List<String> arguments) throws IOException;
    }

    /** A warm run that no real run has checked yet. */
    private record UncheckedRun(Content input, List<String> arguments, Execution execution) {}

    private final RunPurpose purpose;
    private final RealRun real;
    private Optional<WarmMode> warm;
    private Optional<UncheckedRun> unchecked = Optional.empty();
    private long attempts;
    private long warmRuns;
    private boolean hasGoodRealRun;
    private Duration slowestReal = Duration.ZERO;

    /** Uses the first of the offered modes that the purpose allows. */
    WarmRule(RunPurpose purpose, RealRun real, List<? extends WarmMode> offered) {
        this.purpose = purpose;
        this.real = real;
        warm = offered.stream()
                .filter(mode -> isAllowed(mode.kind()))
                .map(WarmMode.class::cast)
                .findFirst();
    }

    /**
     * Returns the rule for a program that runs in a workspace. The operator adds the user's arguments to those of a
     * run.
     */
    public static WarmRule of(
            RunOptions options,
            RealRun real,
            Optional<WarmHost> host,
            UnaryOperator<List<String>> allArguments,
            Map<String, String> environment,
            Workspace workspace) {
        return new WarmRule(
                options.purpose(),
                real,
                host
                        .map(offered ->
                                new WarmProcess(offered, allArguments, options.limits(), environment, workspace))
                        .stream()
                        .toList());
    }

    /**
     * Tells whether a plugin's next attempt needs a new JVM.
     *
     * @param hasRandomOrder whether the plugin uses {@linkplain Variation#COLLECTION_ORDER collections whose order
     *     depends on the JVM}
     */
    boolean wantsNewJvm(boolean hasRandomOrder) {
        return hasRandomOrder
                && switch (purpose.kind()) {
                    case SUITE -> true;
                    case SEARCH -> Long.bitCount(attempts) == 1;
                    case SCREENING, HELPER -> false;
                };
    }

    /** Implements {@link Runner#confirm}. */
    public Execution confirm(Execution attempted) throws IOException {
        return unchecked.isPresent()
                ? runForReal(unchecked.get().input(), unchecked.get().arguments())
                : attempted;
    }

    /** Implements {@link Runner#runUnchecked}. */
    public Execution runUnchecked(Content input) throws IOException {
        unchecked = Optional.empty();
        Optional<Execution> warmRun = warm.isPresent() ? warm.get().run(input, List.of()) : Optional.empty();
        return warmRun.isPresent() ? warmRun.get() : runForReal(input, List.of());
    }

    /** Implements {@link Runner#attempt}. */
    public <T> T attempt(Content input, List<String> arguments, Runner.Reading<T> reading, Predicate<T> isGood)
            throws IOException {
        attempts++;
        unchecked = Optional.empty();
        if (warm.isEmpty() || (purpose.kind() == RunPurpose.Kind.SUITE && !hasGoodRealRun)) {
            return decide(input, arguments, reading, isGood);
        }
        WarmMode mode = warm.get();
        if (needsRestart(mode.kind())) {
            mode.close();
        }
        Optional<Execution> warmRun = mode.run(input, arguments);
        unchecked = warmRun.map(execution -> new UncheckedRun(input, arguments, execution));
        if (warmRun.isEmpty()) {
            return decide(input, arguments, reading, isGood);
        }
        T result = reading.of(warmRun.get());
        boolean good = isGood.test(result);
        if (purpose.kind() == RunPurpose.Kind.SCREENING || (good && !needsRealCheck(warmRun.get()))) {
            return result;
        }
        return decide(input, arguments, reading, isGood);
    }

    @Override
    public void close() throws IOException {
        Optional<WarmMode> mode = warm;
        warm = Optional.empty();
        if (mode.isPresent()) {
            mode.get().close();
        }
    }

    private <T> T decide(Content input, List<String> arguments, Runner.Reading<T> reading, Predicate<T> isGood)
            throws IOException {
        T result = reading.of(runForReal(input, arguments));
        hasGoodRealRun |= isGood.test(result);
        return result;
    }

    private Execution runForReal(Content input, List<String> arguments) throws IOException {
        Execution execution = real.run(input, arguments);
        slowestReal = Collections.max(List.of(slowestReal, execution.usage().time()));
        if (unchecked.isPresent() && !agree(unchecked.get().execution(), execution)) {
            Log.fallback(WarmRule.class, "a warm process that differs", "real processes");
            close();
        }
        unchecked = Optional.empty();
        return execution;
    }

    private boolean isAllowed(WarmMode.Kind kind) {
        return switch (purpose.kind()) {
            case SUITE -> purpose.cases() >= MIN_CASES && kind == WarmMode.Kind.NEW_LOADER;
            case SEARCH, SCREENING -> kind != WarmMode.Kind.KEPT_LOADER;
            case HELPER -> true;
        };
    }

    /**
     * Tells whether to check a good warm run with a real one. A warm run leaves out the start-up. So only a
     * real run shows that the start-up fits within the limits, and the slowest time that a suite reports must be that of a real run.
     */
    private boolean needsRealCheck(Execution warmRun) {
        return switch (purpose.kind()) {
            case SUITE ->
                attempts % (purpose.cases() / REAL_RUNS_IN_A_SUITE) == 0
                        || warmRun.usage().time().compareTo(slowestReal) > 0;
            case SEARCH -> !hasGoodRealRun || (attempts >= SECOND_CHECK && isPowerOfFour(attempts));
            case SCREENING, HELPER -> false;
        };
    }

    /**
     * Counts a warm run, and tells whether to restart the process. A solution's interpreter is restarted often, since
     * it starts quickly and each has another hash seed. A JVM takes long to get fast.
     */
    private boolean needsRestart(WarmMode.Kind kind) {
        warmRuns++;
        if (kind == WarmMode.Kind.FORK && purpose.kind() == RunPurpose.Kind.SEARCH) {
            return warmRuns % MAX_FORKS == 0 || (warmRuns >= FIRST_RESTART && Long.bitCount(warmRuns) == 1);
        }
        return (kind == WarmMode.Kind.FORK || kind == WarmMode.Kind.NEW_LOADER) && warmRuns % MAX_WARM_RUNS == 0;
    }

    private static boolean isPowerOfFour(long number) {
        return Long.bitCount(number) == 1 && Long.numberOfTrailingZeros(number) % 2 == 0;
    }

    /** A large output is not compared, since the real run may have overwritten its file. */
    private static boolean agree(Execution warmRun, Execution real) throws IOException {
        return warmRun.failed() == real.failed()
                && (real.failed()
                        || !warmRun.output().isInMemory()
                        || (real.output().isInMemory()
                                && Arrays.equals(
                                        warmRun.output().readAll(),
                                        real.output().readAll())));
    }
}
