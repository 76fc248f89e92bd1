package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.parallel.Workers;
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
final class Feed implements Closeable {
    /** Batches grow to this size whatever the machine, since what is generated depends on them. */
    static final int MAX_BATCH = 128;

    /** It gives up on a source after so many inputs in a row that are illegal or not new. */
    private static final int MAX_IN_VAIN = 3000;

    /** What one job makes inputs with. */
    record Station(Maker maker, Validator validator) implements Closeable {
        @Override
        public void close() throws IOException {
            Workers.closeAll(List.of(maker, validator));
        }
    }

    /** Some inputs, and the fault of the generator that has come after them. */
    record Batch(List<Generated> fresh, Optional<NoVerdictException> fault) {}

    private final Provision provision;
    private final long seed;
    private final Workers<Station> jobs;
    private final Inputs inputs;
    private long inVain;

    Feed(Provision provision, InputGroup group, long seed, int jobCount, Scratch scratch) throws IOException {
        this.provision = provision;
        this.seed = seed;
        jobs = new Workers<>(
                jobCount,
                index -> new Station(
                        provision.opener().open(seed), new Validator(group.validators(), scratch.newFolder())));
        inputs = new Inputs(seed, provision.steering(), provision.isDerived());
    }

    Provision provision() {
        return provision;
    }

    Inputs inputs() {
        return inputs;
    }

    /** Returns that of a job. The first also serves the caller's own thread, between batches. */
    Station station(int index) throws IOException {
        return jobs.get(index);
    }

    /** Makes a batch, or as much of it as there is time for. */
    Batch next(BooleanSupplier isOver) throws IOException {
        List<Recipe> recipes = inputs.nextBatch((int) Math.min(MAX_BATCH, 1 + inputs.asked() / 2));
        List<Workers.Attempt<Optional<Generated>>> made = jobs.attemptEach(
                recipes, (job, recipe) -> job.maker().generate(recipe), result -> isOver.getAsBoolean());
        List<Generated> fresh = new ArrayList<>();
        int taken = 0;
        for (; taken < made.size() && made.get(taken).fault().isEmpty(); taken++) {
            if (inputs.isNew(recipes.get(taken), made.get(taken).get())) {
                fresh.add(made.get(taken).get().orElseThrow());
            }
        }
        List<Generated> legal = provision.isDerived() && station(0).validator().exists() ? legal(fresh) : fresh;
        inVain = legal.isEmpty() ? inVain + taken : 0;
        return new Batch(
                legal,
                taken < made.size()
                        ? Optional.of(located(
                                made.get(taken).fault().orElseThrow(),
                                recipes.get(taken).seed()))
                        : Optional.empty());
    }

    /** Tells whether it has long brought nothing. */
    boolean hasRunDry() {
        return inputs.hasRunDry() || (provision.isDerived() && inVain > MAX_IN_VAIN);
    }

    /** Returns what to throw for an input of a generator that a validator rejects. */
    NoVerdictException illegal(Generated made, NoVerdictException rejection) {
        return Decision.noVerdict(
                provision.name() + " made an illegal input: " + rejection.getMessage(),
                made.input(),
                rejection.detail());
    }

    /** Returns a fault with the seeds that lead to it. */
    NoVerdictException located(NoVerdictException fault, long own) throws IOException {
        boolean getsSeed =
                !provision.isDerived() && !(station(0).maker() instanceof Generator generator && generator.isMethod());
        return new NoVerdictException(
                fault.getMessage() + " (in the search from seed " + seed
                        + (getsSeed ? ", where the generator got the seed " + own : "") + ")",
                fault.detail());
    }

    @Override
    public void close() throws IOException {
        jobs.close();
    }

    private List<Generated> legal(List<Generated> fresh) throws IOException {
        List<Workers.Attempt<Boolean>> verdicts =
                jobs.attemptEach(fresh, (job, next) -> job.validator().accepts(next.input()), any -> false);
        return IntStream.range(0, verdicts.size())
                .filter(index -> verdicts.get(index).get())
                .mapToObj(fresh::get)
                .toList();
    }
}
