package dev.solverkit.inputs.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Choices;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;

/** Shrinks in this JVM, with a generator and a bug that are functions. */
final class ShrinkFixture implements CandidateJudge {
    private final Predicate<String> legal;
    private final Function<String, Answer> answers;
    final Set<String> tried = new HashSet<>();

    ShrinkFixture(Predicate<String> legal, Function<String, Answer> answers) {
        this.legal = legal;
        this.answers = answers;
    }

    static ShrinkFixture failing(Predicate<String> legal, Predicate<String> fails) {
        return new ShrinkFixture(legal, input -> fails.test(input) ? Answer.FAILS : Answer.PASSES);
    }

    static Optional<Generated> generate(Function<Choices, String> generator, Recipe recipe) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RecordedChoices.generate(generator, false, recipe, out);
        return RecordedChoices.read(out.toByteArray(), recipe);
    }

    /** Returns the first input of full size that fails, which is a harder start than a search would have. */
    static Generated firstFailure(Function<Choices, String> generator, Predicate<String> fails, long seed)
            throws IOException {
        for (SplittableRandom seeds = new SplittableRandom(seed); ; ) {
            Generated next = generate(generator, Recipe.random(List.of(), seeds.nextLong(), Recipe.FULL_SIZE))
                    .orElseThrow();
            if (fails.test(next.input())) {
                return next;
            }
        }
    }

    Reduction search(Optional<String> failing, int attempts) {
        return new Reduction(this, failing, new HashSet<>(), attempts, Duration.ofHours(1));
    }

    String shrinkDraws(Function<Choices, String> generator, Generated start) throws IOException {
        Reduction search = search(Optional.of(start.input()), Reduction.MAX_ATTEMPTS);
        assertThat(DrawShrinker.shrink(search, recipe -> generate(generator, recipe), start))
                .isEqualTo(Reduction.End.FINISHED);
        return oneLine(search);
    }

    String shrinkText(String input, boolean isKnownToFail) throws IOException {
        Reduction search = search(Optional.of(input).filter(text -> isKnownToFail), Reduction.MAX_ATTEMPTS);
        assertThat(TextShrinker.shrink(search, input)).isEqualTo(Reduction.End.FINISHED);
        return oneLine(search);
    }

    @Override
    public boolean isLegal(String input) {
        return legal.test(input);
    }

    @Override
    public Answer attempt(String input) {
        assertThat(legal.test(input)).as("%s is legal", input).isTrue();
        assertThat(tried.add(input)).as("%s is new", input).isTrue();
        return answers.apply(input);
    }

    @Override
    public void keepLast() {}

    private static String oneLine(Reduction search) {
        return search.best().orElse("").strip().replace('\n', '/');
    }
}
