package dev.solverkit.games;

import dev.solverkit.api.Explainable;
import dev.solverkit.api.Hosted;
import dev.solverkit.api.Impartial;
import dev.solverkit.api.Input;
import dev.solverkit.api.Playable;
import dev.solverkit.api.TooLargeException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The base of the solvers that are defined by a game's rules. Extend {@link GameSolver}, {@link GraphSolver}, {@link
 * PartisanSolver}, {@link SumSolver} or {@link ScoringSolver}.
 *
 * <p>The rules also serve as the brute force. To check a formula, put it in {@code fastOutcome} or {@code fastLead}.
 * {@code stress} then compares the formula with the rules.
 */
public abstract class RulesSolver implements Explainable, Playable, Impartial, Hosted {
    static final int MAX_LINES_SHOWN = 20;

    private Host host = Host.NONE;
    /** The host's cache of searches under the current input's rules, or null until the first query. */
    private @Nullable Map<Object, Object> memo;

    private final Map<Object, Object> searches = new HashMap<>();
    private boolean isFromCache;

    RulesSolver() {}

    /** Answers by searching the rules, even if there is a fast method. */
    public abstract void bruteForce(Input in, PrintWriter out);

    /** Returns how many positions a game may have before it is refused as too large. */
    protected int maxPositions() {
        return 5_000_000;
    }

    @Override
    public final void attach(Host host) {
        this.host = host;
    }

    /** Reads a whole input. An input may change the rules, so the searches of the previous input are dropped. */
    final <S> S readWhole(Input in, Function<Input, S> reader) {
        S start = reader.apply(in);
        in.expectEnd();
        memo = null;
        searches.clear();
        return start;
    }

    /**
     * Runs a query on the current input's search. The search comes from the host's cache if an earlier input had the
     * same rules, and goes back into the cache if that is safe.
     *
     * @param kind the key for this type of search
     * @param isExact tells whether a search's positions mean the same under any input, so that it may be cached
     */
    final <S, R> R query(String kind, Supplier<S> fresh, Predicate<S> isExact, Function<S, R> question) {
        if (memo == null) {
            memo = host.memo();
            searches.putAll(memo);
            isFromCache = !memo.isEmpty();
        }
        @SuppressWarnings("unchecked")
        S search = (S) searches.computeIfAbsent(kind, absent -> fresh.get());
        memo.remove(kind);
        try {
            R answer = question.apply(search);
            if (isExact.test(search)) {
                memo.put(kind, search);
            }
            return answer;
        } catch (TooLargeException e) {
            searches.clear();
            // A cached search may be too large only because of earlier inputs' positions, so retry with a fresh one.
            if (!isFromCache) {
                throw e;
            }
            isFromCache = false;
        }
        return query(kind, fresh, isExact, question);
    }

    /** Runs a query on Grundy values. Throws {@link TooLargeException} with the reason if the game has none. */
    final <P, R> R queryGrundy(Supplier<Grundy<P>> fresh, Function<Grundy<P>, R> question) {
        try {
            return query("values", fresh, Grundy::isExact, question);
        } catch (CycleException | Grundy.NotNormalPlay e) {
            throw new TooLargeException(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the first lines of a list, indented for an explanation, and a count of the rest. */
    static List<String> firstLinesOf(List<String> lines) {
        List<String> shown = new ArrayList<>();
        lines.stream().limit(MAX_LINES_SHOWN).forEach(line -> shown.add("  " + line));
        if (lines.size() > MAX_LINES_SHOWN) {
            shown.add("  and " + (lines.size() - MAX_LINES_SHOWN) + " more");
        }
        return shown;
    }
}
