package dev.solverkit.inputs.choice;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces {@code Random}, {@code SplittableRandom} and {@code ThreadLocalRandom} in a user's generator, whose bytecode
 * is rewritten to use this class. Every instance draws from the one {@link Recipe} that the environment names. A seed
 * does not choose the values: it only makes an instance repeat the draws of another instance with that seed.
 */
public class DrawnRandom extends Random {
    /** The environment variable that names the file with the encoded {@link Recipe}. */
    public static final String RECIPE = "SOLVER_RECIPE";

    /** The environment variable that names the file to which the draws are written. */
    public static final String RECORD = "SOLVER_DRAWS";

    private static final long FRACTIONS = 1L << 53;

    /** The values that seeded instances have drawn, keyed by seed, position, min and max. */
    private static final Map<List<Long>, Long> EARLIER = new HashMap<>();

    private static @Nullable RecordedChoices choices;
    private static boolean finishesAtExit;

    private @Nullable Long seed;
    private long position;

    public DrawnRandom() {
        super(0);
        seed = null;
    }

    public DrawnRandom(long seed) {
        super(seed);
        this.seed = seed;
    }

    public static DrawnRandom current() {
        return new DrawnRandom();
    }

    /** Replaces {@code Math.random}. */
    public static double random() {
        return current().nextDouble();
    }

    /** Replaces {@code Collections.shuffle}. */
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, current());
    }

    /** Writes the recorded draws, if there are any. The next draw reads the recipe file again. */
    public static synchronized void finish() {
        try {
            if (choices != null) {
                Files.write(Path.of(System.getenv(RECORD)), choices.record());
            }
            choices = null;
            EARLIER.clear();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public DrawnRandom split() {
        return this;
    }

    @Override
    public synchronized void setSeed(long seed) {
        this.seed = seed;
        position = 0;
    }

    @Override
    protected int next(int bits) {
        return bits == Integer.SIZE
                ? (int) between(Integer.MIN_VALUE, Integer.MAX_VALUE)
                : (int) between(0, (1L << bits) - 1);
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    @Override
    public long nextLong() {
        return between(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than " + origin + ", but is " + bound);
        }
        return between(origin, bound - 1);
    }

    @Override
    public double nextDouble() {
        return (double) between(0, FRACTIONS - 1) / FRACTIONS;
    }

    @Override
    public synchronized double nextGaussian() {
        return Math.sqrt(-2 * Math.log(1 - nextDouble())) * Math.cos(2 * Math.PI * nextDouble());
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
        return LongStream.range(0, count).mapToInt(index -> nextInt(origin, bound));
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long count, long origin, long bound) {
        return LongStream.range(0, count).map(index -> nextLong(origin, bound));
    }

    private long between(long min, long max) {
        return seed == null ? draw(min, max) : drawOnce(List.of(seed, position++, min, max), min, max);
    }

    private static synchronized long drawOnce(List<Long> key, long min, long max) {
        Long earlier = EARLIER.get(key);
        long value = earlier == null ? draw(min, max) : earlier;
        if (EARLIER.size() < Generated.MAX_DRAWS) {
            EARLIER.put(key, value);
        }
        return value;
    }

    private static synchronized long draw(long min, long max) {
        if (choices == null) {
            try {
                choices = new RecordedChoices(Recipe.decode(Files.readAllBytes(Path.of(System.getenv(RECIPE)))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            if (!finishesAtExit) {
                finishesAtExit = true;
                Runtime.getRuntime().addShutdownHook(new Thread(null, DrawnRandom::finish, "draws", 0, false));
            }
        }
        return choices.between(min, max);
    }
}
