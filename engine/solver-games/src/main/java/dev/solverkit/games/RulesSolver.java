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
 * What the solvers that are made of a game's rules have in common. Extend {@link GameSolver}, {@link GraphSolver},
 * {@link PartisanSolver}, {@link SumSolver} or {@link ScoringSolver}.
 *
 * <p>The rules are also the brute force. Override {@code fastOutcome} or {@code fastLead} with a formula and implement {@code
 * Verifiable} with only a generator, and {@code stress} checks the one against the other.
 */
public abstract class RulesSolver implements Explainable, Playable, Impartial, Hosted {
    static final int MAX_LINES_SHOWN = 20;

    private Host host = Host.NONE;
    /** The host's place for the searches under this input's rules, once it has been asked for. */
    private @Nullable Map<Object, Object> memo;

    private final Map<Object, Object> searches = new HashMap<>();
    private boolean inherited;

    RulesSolver() {}

    /** Answers by the rules, whether or not there is a fast method. */
    public abstract void bruteForce(Input in, PrintWriter out);

    /** Returns how many positions a game may have before it is refused as too large. */
    protected int maxPositions() {
        return 5_000_000;
    }

    @Override
    public final void attach(Host host) {
        this.host = host;
    }

    /** Reads a whole input. That may change the rules, so what was found for the last one is forgotten. */
    final <S> S readWhole(Input in, Function<Input, S> reader) {
        S start = reader.apply(in);
        in.expectEnd();
        memo = null;
        searches.clear();
        return start;
    }

    /**
     * Asks the search that this input has, or one that the host has kept from inputs with the same rules.
     *
     * @param kind stands for the type of the search
     * @param isExact tells whether a search's positions mean the same under any input
     */
    final <S, R> R ask(String kind, Supplier<S> fresh, Predicate<S> isExact, Function<S, R> question) {
        if (memo == null) {
            memo = host.memo();
            searches.putAll(memo);
            inherited = !memo.isEmpty();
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
            // It may be the positions of earlier inputs that made it too large.
            if (!inherited) {
                throw e;
            }
            inherited = false;
        }
        return ask(kind, fresh, isExact, question);
    }

    /** Refuses a game that has no Grundy values, with the reason. */
    final <P, R> R askGrundy(Supplier<Grundy<P>> fresh, Function<Grundy<P>, R> question) {
        try {
            return ask("values", fresh, Grundy::isExact, question);
        } catch (CycleException | Grundy.NotNormalPlay e) {
            throw new TooLargeException(String.valueOf(e.getMessage()));
        }
    }

    /** Indents the first lines of a list, for an explanation. */
    static List<String> someOf(List<String> lines) {
        List<String> shown = new ArrayList<>();
        lines.stream().limit(MAX_LINES_SHOWN).forEach(line -> shown.add("  " + line));
        if (lines.size() > MAX_LINES_SHOWN) {
            shown.add("  and " + (lines.size() - MAX_LINES_SHOWN) + " more");
        }
        return shown;
    }
}
