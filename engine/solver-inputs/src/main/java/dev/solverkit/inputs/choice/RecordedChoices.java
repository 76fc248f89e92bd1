package dev.solverkit.inputs.choice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.api.Choices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes a generator's choices as a {@link Recipe} says, and records the draws. {@code draws.c} and {@code host.py} do
 * the same for other languages.
 */
public final class RecordedChoices implements Choices {
    /**
     * Stops a generator at its recipe's limit. It is an {@code Error}, so that {@code catch (Exception e)} lets it
     * pass.
     */
    private static final class LimitReached extends Error {}

    /**
     * The most tests in one input: enough to expose state that leaks between tests, and few enough for a brute force.
     */
    public static final int MAX_TESTS = 5;

    private final Recipe recipe;
    private final SplittableRandom random;
    private final ByteArrayOutputStream record = new ByteArrayOutputStream();
    private final ByteBuffer entry = ByteBuffer.allocate(3 * Long.BYTES);
    private final List<Integer> testStarts = new ArrayList<>();
    private int count;

    RecordedChoices(Recipe recipe) {
        this.recipe = recipe;
        random = new SplittableRandom(recipe.seed());
    }

    /** Runs a generator in this JVM. Returns empty if it reaches the recipe's limit. */
    public static Optional<Generated> run(Recipe recipe, Function<RecordedChoices, String> generator) {
        RecordedChoices choices = new RecordedChoices(recipe);
        try {
            String input = generator.apply(choices);
            return Optional.of(Generated.of(input, recipe.seed(), ByteBuffer.wrap(choices.record()), List.of()));
        } catch (LimitReached e) {
            return Optional.empty();
        }
    }

    /**
     * Runs a generator, several times if {@code multiTest}, and writes the input and its draws for {@link #read}.
     * Writes nothing if the generator reaches the recipe's limit.
     */
    public static void generate(
            Function<? super RecordedChoices, String> generator, boolean multiTest, Recipe recipe, OutputStream out)
            throws IOException {
        RecordedChoices choices = new RecordedChoices(recipe);
        String input;
        try {
            input = multiTest ? choices.severalTests(generator) : choices.oneTest(generator);
        } catch (LimitReached e) {
            return;
        }
        ByteBuffer header = ByteBuffer.allocate(Integer.BYTES * (2 + choices.testStarts.size()));
        header.putInt(choices.record.size()).putInt(choices.testStarts.size());
        choices.testStarts.forEach(header::putInt);
        out.write(header.array());
        out.write(choices.record());
        out.write(input.getBytes(UTF_8));
    }

    /** Decodes what {@link #generate} wrote. Returns empty if the generator reached its limit. */
    public static Optional<Generated> read(byte[] written, Recipe recipe) {
        if (written.length == 0) {
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.wrap(written);
        int recordLength = bytes.getInt();
        List<Integer> testStarts =
                Stream.generate(bytes::getInt).limit(bytes.getInt()).toList();
        int end = bytes.position() + recordLength;
        String input = new String(written, end, written.length - end, UTF_8);
        return Optional.of(Generated.of(input, recipe.seed(), bytes.limit(end), testStarts));
    }

    @Override
    public long between(long min, long max) {
        return between(min, max, min, max);
    }

    /**
     * Returns a value from {@code min} to {@code max}. A random value lies in the narrower window from {@code from} to
     * {@code to}. The window is not recorded, so a shrinker may move the value anywhere in the full range.
     */
    public synchronized long between(long min, long max, long from, long to) {
        if (min > max) {
            throw new IllegalArgumentException("between needs min <= max, but they are " + min + " and " + max);
        }
        if (count > 0 && count == recipe.limit()) {
            throw new LimitReached();
        }
        long simplest = Math.max(min, Math.min(0, max));
        Range range = new Range(min - simplest, max - simplest);
        long draw = count < recipe.draws().size()
                ? range.clamp(recipe.draws().get(count))
                : recipe.bits() == 0 ? 0 : pick(from, to) - simplest;
        if (count++ < Generated.MAX_DRAWS) {
            record.writeBytes(entry.clear()
                    .putLong(draw)
                    .putLong(range.low())
                    .putLong(range.high())
                    .array());
        }
        return simplest + draw;
    }

    /** Returns one of two values at random, and records it as one draw from {@code min} to {@code max}. */
    public synchronized long either(long min, long max, long one, long other) {
        long value = random.nextBoolean() ? one : other;
        return between(min, max, value, value);
    }

    private long pick(long from, long to) {
        long simplest = Math.max(from, Math.min(0, to));
        return simplest + new Range(from - simplest, to - simplest).pick(random, recipe.bits(), count);
    }

    private String oneTest(Function<? super RecordedChoices, String> generator) {
        return requireNonNull(generator.apply(this), "generate returned null");
    }

    private String severalTests(Function<? super RecordedChoices, String> generator) {
        int tests = intBetween(1, MAX_TESTS);
        StringBuilder input = new StringBuilder().append(tests).append('\n');
        for (int test = 0; test < tests; test++) {
            testStarts.add(count);
            String text = oneTest(generator);
            input.append(text).append(text.endsWith("\n") ? "" : "\n");
        }
        return input.toString();
    }

    synchronized byte[] record() {
        return record.toByteArray();
    }
}
