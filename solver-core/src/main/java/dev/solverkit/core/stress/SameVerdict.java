package dev.solverkit.core.stress;

import dev.solverkit.core.choice.Generated;
import dev.solverkit.core.choice.Recipe;
import dev.solverkit.core.shrink.Shrinker;
import java.io.IOException;

/** Lets a {@link Shrinker} keep only inputs that fail in the same way as the first, and remembers the last of them. */
final class SameVerdict implements Shrinker.Oracle {
    private final Trials trials;
    private Counterexample smallest;

    SameVerdict(Trials trials, Counterexample first) {
        this.trials = trials;
        smallest = first;
    }

    Counterexample smallest() {
        return smallest;
    }

    @Override
    public Generated generate(Recipe recipe) throws IOException {
        return trials.generate(recipe);
    }

    @Override
    public boolean fails(String input) throws IOException {
        Counterexample failure = trials.attempt(input).orElse(null);
        if (failure == null || failure.result().verdict() != smallest.result().verdict()) {
            return false;
        }
        smallest = failure;
        return true;
    }
}
