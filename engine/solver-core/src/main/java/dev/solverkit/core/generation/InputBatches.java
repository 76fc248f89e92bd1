package dev.solverkit.core.generation;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Brings a search its inputs, in batches that are made on all cores. Each is new, and a derived one has passed the validator. */
public final class InputBatches implements Closeable {
    /** Batches grow to this size whatever the machine, since what is generated depends on them. */
    static final int MAX_BATCH = 128;

    /** It gives up on a source after so many inputs in a row that are illegal or not new. */
    private static final int MAX_USELESS_INPUTS = 3000;

    /** What one job makes inputs with. */
    public record Worker(InputMaker maker, InputValidators validator) implements Closeable {
        @Override
        public void close() throws IOException {
            Workers.closeAll(List.of(maker, validator));
        }
    }

    /** Some inputs, and the fault of the generator that has come after them. */
    public record Batch(List<Generated> inputs, Optional<NoVerdictException> fault) {}

    private final InputSource source;
    private final long seed;
    private final Workers<Worker> workers;
    private final RecipeSchedule schedule;
    private long uselessInputs;

    public InputBatches(InputSource source, InputGroup group, long seed, int threads, Scratch scratch) {
        this.source = source;
        this.seed = seed;
        workers =
                new Workers<>(threads, index -> new Worker(source.opener().open(seed), group.openValidators(scratch)));
        schedule = new RecipeSchedule(seed, source.steering(), source.isDerived());
    }

    public InputSource source() {
        return source;
    }

    public RecipeSchedule schedule() {
        return schedule;
    }

    /** Returns that of a job. The first also serves the caller's own thread, between batches. */
    public Worker worker(int index) throws IOException {
        return workers.get(index);
    }

    /** Makes a batch, or as much of it as there is time for. */
    public Batch next(BooleanSupplier isOver) throws IOException {
        List<Recipe> recipes = schedule.nextBatch((int) Math.min(MAX_BATCH, 1 + schedule.asked() / 2));
        List<Workers.Attempt<Optional<Generated>>> made = workers.attemptEach(
                recipes, (worker, recipe) -> worker.maker().generate(recipe), result -> isOver.getAsBoolean());
        List<Generated> inputs = new ArrayList<>();
        int taken = 0;
        for (; taken < made.size() && made.get(taken).fault().isEmpty(); taken++) {
            if (schedule.isNew(recipes.get(taken), made.get(taken).get())) {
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

    /** Tells whether it has long brought nothing. */
    public boolean isExhausted() {
        return schedule.isExhausted() || (source.isDerived() && uselessInputs > MAX_USELESS_INPUTS);
    }

    /** Returns what to throw for an input of a generator that a validator rejects. */
    public NoVerdictException illegal(Generated made, NoVerdictException rejection) {
        return Decision.noVerdict(
                source.name() + " made an illegal input: " + rejection.getMessage(), made.input(), rejection.detail());
    }

    /** Returns a fault with the seeds that lead to it. */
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
