package dev.solverkit.core.generation;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.NearbyRecipes;
import dev.solverkit.inputs.choice.Recipe;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Makes the inputs of a search in batches, on all cores. No input comes twice, and a derived input has passed the
 * validator.
 */
public final class InputBatches implements Closeable {
    /** Batches grow to this size on any machine, since the batch size affects which inputs are generated. */
    static final int MAX_BATCH = 128;

    /** A source is exhausted after this many consecutive inputs that are illegal or not new. */
    private static final int MAX_USELESS_INPUTS = 3000;

    /** What one thread makes and checks inputs with. */
    public record Worker(InputMaker maker, InputValidators validator) implements Closeable {
        @Override
        public void close() throws IOException {
            Workers.closeAll(List.of(maker, validator));
        }
    }

    /** Some new inputs, and the generator's failure that came after them, if it failed. */
    public record Batch(List<Generated> inputs, Optional<NoVerdictException> fault) {}

    private final InputSource source;
    private final long seed;
    private final Workers<Worker> workers;
    private final RecipeSchedule schedule;
    private final SplittableRandom random;
    private long uselessInputs;

    public InputBatches(InputSource source, InputGroup group, long seed, int threads, Scratch scratch) {
        this.source = source;
        this.seed = seed;
        random = new SplittableRandom(~seed);
        workers =
                new Workers<>(threads, index -> new Worker(source.opener().open(seed), group.openValidators(scratch)));
        schedule = new RecipeSchedule(seed, source.steering(), source.isDerived());
    }

    public long seed() {
        return seed;
    }

    public InputSource source() {
        return source;
    }

    public RecipeSchedule schedule() {
        return schedule;
    }

    /** Returns a thread's worker. Between batches, the caller may use worker 0 on its own thread. */
    public Worker worker(int index) throws IOException {
        return workers.get(index);
    }

    /** Makes a batch, or as much of it as there is time for. */
    public Batch next(BooleanSupplier isOver) throws IOException {
        List<Recipe> recipes = schedule.nextBatch((int) Math.min(MAX_BATCH, 1 + schedule.asked() / 2));
        return make(recipes, schedule::isNew, isOver);
    }

    /** Makes a batch of inputs that each differ little from one of the given inputs. Those without draws give none. */
    public Batch near(List<Generated> centres, int count, BooleanSupplier isOver) throws IOException {
        List<Generated> drawn =
                centres.stream().filter(centre -> !centre.draws().isEmpty()).toList();
        List<Recipe> recipes = IntStream.range(0, drawn.isEmpty() ? 0 : count)
                .mapToObj(index -> NearbyRecipes.near(drawn.get(index % drawn.size()), random))
                .toList();
        return make(recipes, (recipe, made) -> schedule.isUnseen(made), isOver);
    }

    private Batch make(List<Recipe> recipes, BiPredicate<Recipe, Optional<Generated>> isNew, BooleanSupplier isOver)
            throws IOException {
        List<Workers.Attempt<Optional<Generated>>> made = workers.attemptEach(
                recipes, (worker, recipe) -> worker.maker().generate(recipe), result -> isOver.getAsBoolean());
        List<Generated> inputs = new ArrayList<>();
        int taken = 0;
        for (; taken < made.size() && made.get(taken).fault().isEmpty(); taken++) {
            if (isNew.test(recipes.get(taken), made.get(taken).get())) {
                inputs.add(made.get(taken).get().orElseThrow());
            }
        }
        List<Generated> legal = source.isDerived() && worker(0).validator().exists() ? legal(inputs) : inputs;
        uselessInputs = legal.isEmpty() ? uselessInputs + taken : 0;
        return new Batch(
                legal,
                taken < made.size()
                        ? Optional.of(withSeed(
                                made.get(taken).fault().orElseThrow(),
                                recipes.get(taken).seed()))
                        : Optional.empty());
    }

    /** Tells whether the source has made no new legal input for a long time. */
    public boolean isExhausted() {
        return schedule.isExhausted() || (source.isDerived() && uselessInputs > MAX_USELESS_INPUTS);
    }

    /** Returns the exception for a generator's input that a validator rejects. */
    public NoVerdictException illegal(Generated made, NoVerdictException rejection) {
        return Decision.noVerdict(
                source.name() + " made an illegal input: " + rejection.getMessage(), made.input(), rejection.detail());
    }

    /** Returns a fault with the seeds that reproduce it. */
    public NoVerdictException withSeed(NoVerdictException fault, long own) throws IOException {
        boolean getsSeed = !source.isDerived()
                && !(worker(0).maker() instanceof ProgramGenerator generator && generator.isMethod());
        return new NoVerdictException(
                fault.getMessage() + " (in the search from seed " + seed
                        + (getsSeed ? ", where the generator got the seed " + own : "") + ")",
                fault.detail());
    }

    @Override
    public void close() throws IOException {
        workers.close();
    }

    private List<Generated> legal(List<Generated> inputs) throws IOException {
        List<Workers.Attempt<Boolean>> verdicts =
                workers.attemptEach(inputs, (worker, next) -> worker.validator().accepts(next.input()), any -> false);
        return IntStream.range(0, verdicts.size())
                .filter(index -> verdicts.get(index).get())
                .mapToObj(inputs::get)
                .toList();
    }
}
