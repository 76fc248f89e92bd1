package dev.solverkit.core.search;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.generation.InputSources;
import dev.solverkit.core.generation.LargeInputs;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shape.Shape;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes inputs as a search does, apart from the guesses that are likely to be illegal. It runs no solution. */
public final class InputSampler implements Closeable {
    private final SearchSetup setup;
    private final InputGroup group;
    private final InputSource source;
    private final Size size;

    /** How large the inputs are to be. */
    public enum Size {
        /** For a brute force. */
        SMALL,
        /** The small ones first, as in a search. */
        ANY,
        /** At the upper bounds. */
        LARGE
    }

    /** Throws a {@link UsageException} if there is nothing to make inputs from. */
    public InputSampler(Subject subject, Problem given, Size size, Formats formats, Toolchain toolchain)
            throws IOException {
        this.size = size;
        setup = SearchSetup.forInputs(subject, given, formats, toolchain);
        try {
            group = setup.inputGroup(size == Size.LARGE);
            source = InputSources.best(setup.files(), group, setup.problem(), true)
                    .careful();
            setup.notes().addAll(source.notes());
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns a line for each thing that is guessed or skipped. */
    public List<String> notes() {
        return List.copyOf(setup.notes());
    }

    /** Tells whether the inputs only resemble some tests, so that the problem may allow quite different inputs. */
    public boolean isGuessed() {
        return source.origin() == InputOrigin.TESTS
                && source.shape().filter(Shape::hasStatedBounds).isEmpty();
    }

    /** Returns the shape of the inputs as a generator, or throws a {@link UsageException} if none is known. */
    public String python() {
        return source.shape()
                .or(() -> Shape.of(group.texts()))
                .orElseThrow(() -> new UsageException(
                        "a generator is written from the shape of some tests, and none is known", Remedy.OTHER_TESTS))
                .python();
    }

    /**
     * Hands over up to {@code count} distinct inputs that real validators have accepted, and returns how many. {@link
     * InputText} holds any bytes that are not UTF-8.
     */
    public long make(long seed, long count, Consumer<String> inputs) throws IOException {
        long made = 0;
        boolean isLarge = size == Size.LARGE;
        try (InputBatches batches = new InputBatches(
                source,
                group,
                seed,
                isLarge ? 1 : Runtime.getRuntime().availableProcessors(),
                setup.problem().scratch())) {
            if (isLarge) {
                LargeInputs large = new LargeInputs(batches.worker(0), seed);
                for (Optional<LargeInputs.Made> last = large.next(Optional.empty());
                        last.isPresent();
                        last = made < count ? large.next(last) : Optional.empty()) {
                    inputs.accept(last.get().input());
                    made++;
                }
                return made;
            }
            if (size == Size.SMALL) {
                batches.schedule().keepSmall();
            }
            while (made < count && !batches.isExhausted()) {
                InputBatches.Batch batch = batches.next(() -> false);
                for (Generated next : batch.inputs()) {
                    if (made < count && isLegal(next, batches)) {
                        inputs.accept(next.input());
                        made++;
                    }
                }
                if (made < count && batch.fault().isPresent()) {
                    throw batch.fault().get();
                }
            }
        }
        return made;
    }

    private boolean isLegal(Generated made, InputBatches batches) throws IOException {
        InputValidators validator = batches.worker(0).validator();
        Optional<NoVerdictException> rejection = validator.rejection(made.input());
        boolean isLegal = !validator.exists() || validator.hasJustAccepted(made.input());
        if (!isLegal && !source.isDerived()) {
            NoVerdictException reason =
                    rejection.orElse(new NoVerdictException(validator.name() + " cannot decide it"));
            throw batches.withSeed(batches.illegal(made, reason), made.seed());
        }
        return isLegal;
    }

    @Override
    public void close() throws IOException {
        setup.close();
    }
}
