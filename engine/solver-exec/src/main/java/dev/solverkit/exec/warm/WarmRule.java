package dev.solverkit.exec.warm;

import dev.solverkit.core.Log;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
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
 * The one rule on when a warm process may stand in for a real one. For one thread.
 *
 * <ul>
 *   <li>A verdict of a suite comes from a new process. Only Java may share a JVM, with a few real runs spread over the suite.
 *   <li>A search may use any warm process in which a solution finds nothing of its earlier runs, and renews it as it goes.
 *   <li>A warm run can only show that all is well. Anything else is for a real process to decide, but in sifting, which decides nothing.
 *   <li>A program on which the two have differed stays on real processes.
 * </ul>
 */
public final class WarmRule implements Closeable {
    /** In a smaller suite, a warm process would not make up for its own start. */
    private static final int MIN_CASES = 32;

    private static final int REAL_RUNS_IN_A_SUITE = 8;
    private static final int MAX_FORKS = 256;
    private static final int MAX_WARM_RUNS = 8192;

    public interface Real {
        Execution run(Content input, List<String> arguments) throws IOException;
    }

    /** The last attempt, if it was warm and no real run has followed. */
    private record Claim(Content input, List<String> arguments, Execution execution) {}

    private final RunPurpose purpose;
    private final Real real;
    private Optional<WarmMode> warm;
    private Optional<Claim> claim = Optional.empty();
    private long attempts;
    private long warmRuns;
    private boolean hasPassedForReal;
    private Duration slowestReal = Duration.ZERO;

    /** It takes the first of the offered ways that the purpose allows. */
    WarmRule(RunPurpose purpose, Real real, List<? extends WarmMode> offered) {
        this.purpose = purpose;
        this.real = real;
        warm = offered.stream()
                .filter(way -> isAllowed(way.kind()))
                .map(WarmMode.class::cast)
                .findFirst();
    }

    /** Returns the rule for a program that runs in a workspace. The operator adds its own arguments to those of a run. */
    public static WarmRule of(
            RunOptions options,
            Real real,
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
     * @param isSalted whether it uses collections whose order each JVM draws once
     */
    boolean wantsNewJvm(boolean isSalted) {
        return isSalted
                && switch (purpose.kind()) {
                    case SUITE -> true;
                    case SEARCH -> Long.bitCount(attempts) == 1;
                    case SIFT, HELP -> false;
                };
    }

    /** Does as {@link Runner#confirm} says. */
    public Execution confirm(Execution attempted) throws IOException {
        return claim.isPresent() ? runForReal(claim.get().input(), claim.get().arguments()) : attempted;
    }

    /** Does as {@link Runner#attempt} says. */
    public <T> T attempt(Content input, List<String> arguments, Runner.Reading<T> reading, Predicate<T> isWell)
            throws IOException {
        attempts++;
        claim = Optional.empty();
        // Only a real run shows that the start of a solution fits its limits.
        if (warm.isEmpty()
                || (purpose.kind() != RunPurpose.Kind.HELP
                        && purpose.kind() != RunPurpose.Kind.SIFT
                        && !hasPassedForReal)) {
            return decide(input, arguments, reading, isWell);
        }
        WarmMode way = warm.get();
        if (isWornOut(way.kind())) {
            way.close();
        }
        Optional<Execution> quick = way.run(input, arguments);
        claim = quick.map(execution -> new Claim(input, arguments, execution));
        if (quick.isEmpty()) {
            return decide(input, arguments, reading, isWell);
        }
        T result = reading.of(quick.get());
        boolean well = isWell.test(result);
        if (purpose.kind() == RunPurpose.Kind.SIFT || (well && !isToBeChecked(quick.get()))) {
            return result;
        }
        return decide(input, arguments, reading, isWell);
    }

    @Override
    public void close() throws IOException {
        Optional<WarmMode> way = warm;
        warm = Optional.empty();
        if (way.isPresent()) {
            way.get().close();
        }
    }

    private <T> T decide(Content input, List<String> arguments, Runner.Reading<T> reading, Predicate<T> isWell)
            throws IOException {
        T result = reading.of(runForReal(input, arguments));
        hasPassedForReal |= isWell.test(result);
        return result;
    }

    private Execution runForReal(Content input, List<String> arguments) throws IOException {
        Execution execution = real.run(input, arguments);
        slowestReal = Collections.max(List.of(slowestReal, execution.usage().time()));
        if (claim.isPresent() && !agree(claim.get().execution(), execution)) {
            Log.debug(WarmRule.class, "fallback", "from", "a warm process that differs", "to", "real processes");
            close();
        }
        claim = Optional.empty();
        return execution;
    }

    private boolean isAllowed(WarmMode.Kind kind) {
        return switch (purpose.kind()) {
            case SUITE -> purpose.cases() >= MIN_CASES && kind == WarmMode.Kind.NEW_LOADER;
            case SEARCH, SIFT -> kind != WarmMode.Kind.KEPT_LOADER;
            case HELP -> true;
        };
    }

    /** A warm run leaves out the start, so the slowest time that a suite reports is always that of a real one. */
    private boolean isToBeChecked(Execution quick) {
        return switch (purpose.kind()) {
            case SUITE ->
                attempts % (purpose.cases() / REAL_RUNS_IN_A_SUITE) == 0
                        || quick.usage().time().compareTo(slowestReal) > 0;
            case SEARCH -> isPowerOfFour(attempts);
            case SIFT, HELP -> false;
        };
    }

    /** A solution's interpreter is renewed often, since it starts soon, and each has another hash seed. A JVM takes long to get fast. */
    private boolean isWornOut(WarmMode.Kind kind) {
        warmRuns++;
        if (kind == WarmMode.Kind.FORK && purpose.kind() == RunPurpose.Kind.SEARCH) {
            return warmRuns % MAX_FORKS == 0 || (warmRuns >= 8 && Long.bitCount(warmRuns) == 1);
        }
        return (kind == WarmMode.Kind.FORK || kind == WarmMode.Kind.NEW_LOADER) && warmRuns % MAX_WARM_RUNS == 0;
    }

    private static boolean isPowerOfFour(long number) {
        return Long.bitCount(number) == 1 && Long.numberOfTrailingZeros(number) % 2 == 0;
    }

    /** A large output may have been replaced by the later run, so it is not compared. */
    private static boolean agree(Execution quick, Execution real) throws IOException {
        return quick.failed() == real.failed()
                && (real.failed()
                        || !quick.output().isInMemory()
                        || (real.output().isInMemory()
                                && Arrays.equals(
                                        quick.output().readAll(), real.output().readAll())));
    }
}
