package dev.solverkit.packages.audit;

import dev.solverkit.core.Limits;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.data.CachePart;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Caches results under the {@link Identity} of their programs, and decides which results may be reused. A cache that
 * cannot be read or written only costs time.
 */
final class ResultCache {

    /** A result is cached only if its time and memory are at least this factor away from the limits. */
    private static final double SAFETY_FACTOR = 1.4;

    private final Optional<Store> store;
    private final boolean isFresh;

    /** Identifies this build of SolverKit, since another build may judge differently. */
    private final List<Object> ownJars = new ArrayList<>();

    /** With {@code isFresh}, it discards the old results of each program that it is asked about. */
    ResultCache(Toolchain toolchain, boolean isFresh) throws IOException {
        this.isFresh = isFresh;
        // The folder must exist before a solution starts, or it could not be hidden from the solution.
        store = toolchain.cache().map(CachePart.RESULTS::in).flatMap(Store::open);
        for (Path jar :
                OwnJars.holding(ResultCache.class.getName(), Grader.class.getName(), Platform.class.getName())) {
            ownJars.add(List.of(jar, Files.size(jar), Files.getLastModifiedTime(jar)));
        }
    }

    /**
     * Returns the results of a program under the given conditions. Nothing is cached for a program that has no identity
     * or is not repeatable.
     */
    CachedResults of(Optional<Identity> program, Object... conditions) {
        return new CachedResults(
                program.filter(Identity::isRepeatable)
                        .flatMap(identity -> store.map(
                                results -> results.use(identity.key(ownJars, Fingerprint.ofValues(conditions))))),
                isFresh);
    }

    /** Returns a cache key for how a problem judges an output, or none if the judging may differ between two runs. */
    static Optional<String> judgingOf(BuiltProblem problem) throws IOException {
        Rules rules = problem.problem().rules();
        Checking checking = rules.checking() instanceof Checking.Own own ? own.checking() : rules.checking();
        if (checking instanceof Checking.OfPlugin) {
            return Optional.empty();
        }
        List<Object> parts = new ArrayList<>(List.of(
                rules.io(),
                problem.helperLimits(),
                checking instanceof Checking.ByProgram checker ? checker.convention() : checking,
                rules.protocol() instanceof Protocol.Interactor ? "an interactor" : rules.protocol()));
        for (Build.Built judge : problem.judgingPrograms()) {
            Optional<Identity> identity = judge.identity().filter(Identity::isRepeatable);
            if (identity.isEmpty()) {
                return Optional.empty();
            }
            parts.add(identity.get());
        }
        return Optional.of(parts.toString());
    }

    /** Tells whether a result would be the same on a slower or a faster day. */
    static boolean isStable(CaseResult result, Limits limits) {
        Usage used = result.usage();
        Limits tighter = new Limits(
                (long) (limits.timeMillis() / SAFETY_FACTOR), (long) (limits.memoryBytes() / SAFETY_FACTOR), 0);
        return switch (result.verdict()) {
            case AC, WA, RTE -> used.breach(tighter).isEmpty() || isFarTooSlow(result, limits);
            case TLE -> isFarTooSlow(result, limits);
            default -> false;
        };
    }

    private static boolean isFarTooSlow(CaseResult result, Limits limits) {
        return result.millis() >= SAFETY_FACTOR * limits.timeMillis();
    }
}
