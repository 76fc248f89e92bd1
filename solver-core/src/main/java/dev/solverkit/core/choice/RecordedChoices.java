package dev.solverkit.core.choice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.api.Choices;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Follows a {@link Recipe}, and records the draws. The files {@code draws.c} and {@code host.py} do the same for other languages. */
public final class RecordedChoices implements Choices {
    /** Stops a generator that has reached its recipe's limit. It is no exception, so that no generator catches it. */
    private static final class LimitReached extends Error {}

    private final Recipe recipe;
    private final SplittableRandom random;
    private final ByteArrayOutputStream record = new ByteArrayOutputStream();
    private final ByteBuffer entry = ByteBuffer.allocate(3 * Long.BYTES);
    private int count;

    RecordedChoices(Recipe recipe) {
        this.recipe = recipe;
        random = new SplittableRandom(recipe.seed());
    }

    /** Runs a generator, and writes what {@link #read} reads. */
    public static void generate(Function<Choices, String> generator, Recipe recipe, OutputStream out)
            throws IOException {
        RecordedChoices choices = new RecordedChoices(recipe);
        String input;
        try {
            input = requireNonNull(generator.apply(choices), "generate returned null");
        } catch (LimitReached e) {
            return;
        }
        out.write(
                ByteBuffer.allocate(Integer.BYTES).putInt(choices.record.size()).array());
        out.write(choices.record());
        out.write(input.getBytes(UTF_8));
    }

    /** Returns none if the generator reached its limit. */
    public static Optional<Generated> read(byte[] written, Recipe recipe) {
        if (written.length == 0) {
            return Optional.empty();
        }
        int end = Integer.BYTES + ByteBuffer.wrap(written).getInt();
        String input = new String(written, end, written.length - end, UTF_8);
        return Optional.of(
                Generated.of(input, recipe.seed(), ByteBuffer.wrap(written, Integer.BYTES, end - Integer.BYTES)));
    }

    @Override
    public synchronized long between(long min, long max) {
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
                : range.pick(random, recipe.bits(), count);
        if (count++ < Generated.MAX_DRAWS) {
            record.writeBytes(entry.clear()
                    .putLong(draw)
                    .putLong(range.low())
                    .putLong(range.high())
                    .array());
        }
        return simplest + draw;
    }

    synchronized byte[] record() {
        return record.toByteArray();
    }
}
