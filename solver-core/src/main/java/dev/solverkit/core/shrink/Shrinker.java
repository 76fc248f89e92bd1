package dev.solverkit.core.shrink;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.choice.Generated;
import dev.solverkit.core.choice.Recipe;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes a failing input smaller by changing the draws that generated it, so every input that it tries is legal. Of two
 * inputs the shorter is smaller, and then the one that sorts first.
 */
public final class Shrinker {
    private static final Comparator<String> SMALLER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    /** Failures are seldom monotonic, so values are tried one by one this far before they are bisected. */
    private static final int SCAN = 8;

    /** And this far at the end, if there are only a few draws. */
    private static final int FULL_SCAN = 2048;

    private static final int FEW_DRAWS = 6;
    private static final int SMALL_SAMPLES = 300;

    /** Either method may throw {@link NoVerdictException}, which only rules that candidate out. */
    public interface Oracle {
        Generated generate(Recipe recipe) throws IOException;

        /** Is asked only about inputs that are smaller than any for which it has said yes. */
        boolean fails(String input) throws IOException;
    }

    private final Oracle oracle;
    private final long deadline;
    private final Set<Long> passed = new HashSet<>();
    private Generated best;

    public Shrinker(Generated start, Duration budget, Oracle oracle) {
        this.oracle = oracle;
        best = start;
        deadline = System.nanoTime() + budget.toNanos();
    }

    /** Returns a 64-bit FNV-1a hash, which stands for an input where keeping them all would take too much memory. */
    public static long fingerprint(String input) {
        long hash = 0xCBF29CE484222325L;
        for (int at = 0; at < input.length(); at++) {
            hash = (hash ^ input.charAt(at)) * 0x100000001B3L;
        }
        return hash;
    }

    public Generated shrink() throws IOException {
        attempt(List.of());
        String before;
        do {
            before = best.input();
            for (int index = 0; index < size() && hasTime(); index++) {
                lower(index);
            }
            deleteRuns();
            changePairs();
            if (best.input().equals(before)) {
                searchWidely();
            }
        } while (!best.input().equals(before) && hasTime());
        return best;
    }

    /** Moves one draw towards zero. */
    private void lower(int index) throws IOException {
        List<Long> base = best.draws();
        long draw = base.get(index);
        if (draw == 0 || scan(base, index, SCAN) || (draw < 0 && attempt(with(base, index, -draw)))) {
            return;
        }
        long passing = 0;
        long failing = draw;
        while (Math.abs(failing - passing) != 1 && hasTime()) {
            long middle = passing + (failing - passing) / 2;
            if (attempt(with(base, index, middle))) {
                failing = middle;
            } else {
                passing = middle;
            }
        }
    }

    /** Tries the values from zero towards the draw's own. */
    private boolean scan(List<Long> base, int index, int most) throws IOException {
        long draw = base.get(index);
        for (long value = 0; value != draw && Math.abs(value) < most && hasTime(); value += Long.signum(draw)) {
            if (attempt(with(base, index, value))) {
                return true;
            }
        }
        return false;
    }

    /** Drops neighbouring draws, such as elements of a list, along with one from an earlier draw that counts them. */
    private void deleteRuns() throws IOException {
        for (int length = size() / 2; length >= 1; length = length > 4 ? Math.max(4, length / 2) : length - 1) {
            for (int from = 0; from + length <= size() && hasTime(); ) {
                from += delete(from, length) ? 0 : length > 4 ? length : 1;
            }
        }
    }

    private boolean delete(int from, int length) throws IOException {
        List<Long> shorter = new ArrayList<>(best.draws());
        shorter.subList(from, from + length).clear();
        for (int counter = 0; counter < from; counter++) {
            if (counter < FEW_DRAWS || counter >= from - FEW_DRAWS) {
                long count = shorter.get(counter);
                if ((count >= length && attempt(with(shorter, counter, count - length)))
                        || (length > 1 && count >= 1 && attempt(with(shorter, counter, count - 1)))) {
                    return true;
                }
            }
        }
        return attempt(shorter);
    }

    /** For draws that only fail together: equal ones, or ones with a certain sum or order. */
    private void changePairs() throws IOException {
        for (int first = 0; first < size() && hasTime(); first++) {
            for (int second = first + 1; second < Math.min(size(), first + 1 + FEW_DRAWS); second++) {
                attempt(with(with(best.draws(), first, draw(second)), second, draw(first)));
                for (long step = draw(first); step != 0 && second < size(); step /= 2) {
                    List<Long> lowered = with(best.draws(), first, draw(first) - step);
                    if (!attempt(with(lowered, second, draw(second) - step))) {
                        attempt(with(lowered, second, draw(second) + step));
                    }
                }
            }
        }
    }

    /** When no small change helps: inputs that are small in other ways, and every lower value of each draw. */
    private void searchWidely() throws IOException {
        for (int sample = 0; sample < SMALL_SAMPLES; sample++) {
            if (attempt(Recipe.random(sample, 1 + 6 * sample / SMALL_SAMPLES))) {
                return;
            }
        }
        for (int index = 0; index < size() && size() <= FEW_DRAWS; index++) {
            List<Long> alone = with(Collections.nCopies(size(), 0L), index, draw(index));
            if (scan(best.draws(), index, FULL_SCAN) || scan(alone, index, FULL_SCAN)) {
                return;
            }
        }
    }

    private boolean attempt(List<Long> draws) throws IOException {
        return attempt(Recipe.replay(draws));
    }

    private boolean attempt(Recipe recipe) throws IOException {
        if (!hasTime()) {
            return false;
        }
        try {
            Generated candidate = oracle.generate(recipe);
            boolean better = SMALLER.compare(candidate.input(), best.input()) < 0
                    && passed.add(fingerprint(candidate.input()))
                    && oracle.fails(candidate.input());
            best = better ? candidate : best;
            return better;
        } catch (NoVerdictException e) {
            return false;
        }
    }

    private boolean hasTime() {
        return System.nanoTime() - deadline < 0;
    }

    private int size() {
        return best.draws().size();
    }

    private long draw(int index) {
        return index < size() ? best.draws().get(index) : 0;
    }

    private static List<Long> with(List<Long> draws, int index, long value) {
        List<Long> changed = new ArrayList<>(draws);
        if (index < changed.size()) {
            changed.set(index, value);
        }
        return changed;
    }
}
