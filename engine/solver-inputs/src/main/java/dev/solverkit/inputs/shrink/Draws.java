package dev.solverkit.inputs.shrink;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecipeGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The draws of the smallest failing input so far. A shrinking pass tries changed copies of them. */
final class Draws {
    private static final int MAX_REMEMBERED_DRAWS = 1_000_000;

    private final Reduction search;
    private final RecipeGenerator generator;
    private final Map<List<Long>, Optional<Generated>> replays = new HashMap<>();
    private int remembered;
    private Generated best;

    Draws(Reduction search, RecipeGenerator generator, Generated start) {
        this.search = search;
        this.generator = generator;
        best = start;
    }

    Reduction search() {
        return search;
    }

    Generated best() {
        return best;
    }

    List<Long> values() {
        return best.draws();
    }

    int size() {
        return values().size();
    }

    /** Runs the generator on some draws, with caching. Returns empty if they yield no input. */
    Optional<Generated> replay(List<Long> draws) throws IOException {
        Optional<Generated> result = replays.get(draws);
        if (result == null) {
            result = generate(Recipe.replay(draws, best.seed()));
            remembered += draws.size() + result.map(made -> made.draws().size()).orElse(0);
            if (remembered > MAX_REMEMBERED_DRAWS) {
                replays.clear();
                remembered = 0;
            }
            replays.put(List.copyOf(draws), result);
        }
        return result;
    }

    Optional<Generated> generate(Recipe recipe) throws IOException {
        search.spend();
        return generator.generate(recipe);
    }

    /**
     * Tries some draws, and tells whether they became the best: they give a smaller failing input, or they are simpler
     * and give the same input.
     */
    boolean attempt(List<Long> draws) throws IOException {
        return keeps(replay(draws));
    }

    boolean keeps(Optional<Generated> candidate) throws IOException {
        boolean kept = candidate.isPresent()
                && (candidate.get().input().equals(best.input())
                        ? isSimpler(candidate.get().draws())
                        : search.offer(candidate.get().input()) == CandidateJudge.Answer.FAILS);
        if (kept) {
            if (candidate.get().seed() != best.seed()) {
                replays.clear();
            }
            best = candidate.get();
        }
        return kept;
    }

    static List<Long> with(List<Long> draws, int index, long value) {
        List<Long> changed = new ArrayList<>(draws);
        if (index < changed.size()) {
            changed.set(index, value);
        }
        return changed;
    }

    static List<Long> without(List<Long> draws, int from, int to) {
        List<Long> shorter = new ArrayList<>(draws);
        shorter.subList(Math.min(from, draws.size()), Math.min(to, draws.size()))
                .clear();
        return shorter;
    }

    private boolean isSimpler(List<Long> draws) {
        for (int index = 0; index < size() && draws.size() == size(); index++) {
            int order = Long.compareUnsigned(Math.abs(draws.get(index)), Math.abs(values().get(index)));
            if (order != 0) {
                return order < 0;
            }
        }
        return draws.size() < size();
    }
}
