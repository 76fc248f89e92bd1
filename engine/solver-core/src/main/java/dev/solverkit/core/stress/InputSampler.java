package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shape.Shape;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes the inputs that a search would try, and runs no solution. */
public final class InputSampler implements Closeable {
    private final Material material;
    private final BuiltProblem problem;
    private final InputGroup group;
    private final Provision provision;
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
        material = Material.of(subject, given, helpers -> helpers.generator().isEmpty(), formats, toolchain);
        // Nothing is judged, so no checker has to be built.
        Rules rules = Rules.of(
                material.problem().rules().limits(),
                new Checking.Unstated(),
                material.problem().rules().io());
        problem = new BuiltProblem(new Problem(material.problem().tests(), rules, Helpers.NONE), toolchain);
        try {
            group = InputGroup.of(material, problem, size == Size.LARGE);
            provision = Provision.of(material, group, problem, true);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns a line for each thing that is guessed or skipped. */
    public List<String> notes() {
        return Stream.concat(group.notes().stream(), Stream.of(provision.note()))
                .filter(note -> !note.isEmpty())
                .toList();
    }

    /** Tells whether the inputs are only like some tests, so that the problem may allow quite different ones. */
    public boolean isGuessed() {
        return provision.origin() == InputOrigin.TESTS;
    }

    /** Returns the shape of the inputs as a generator, or throws a {@link UsageException} if none is known. */
    public String python() {
        return provision
                .shape()
                .or(() -> Shape.of(group.texts()))
                .orElseThrow(() -> new UsageException(
                        "a generator is written from the shape of some tests, and none is known", Remedy.OTHER_TESTS))
                .python();
    }

    /** Hands over distinct inputs that real validators have accepted, as {@link InputText} holds them. Returns how many there were. */
    public long make(long seed, long count, Consumer<String> inputs) throws IOException {
        long made = 0;
        boolean isLarge = size == Size.LARGE;
        try (Feed feed = new Feed(
                provision, group, seed, isLarge ? 1 : Runtime.getRuntime().availableProcessors(), problem.scratch())) {
            if (isLarge) {
                LargeInputs large = new LargeInputs(feed.station(0), seed);
                for (Optional<LargeInputs.Made> last = large.next(Optional.empty());
                        last.isPresent();
                        last = made < count ? large.next(last) : Optional.empty()) {
                    inputs.accept(last.get().input());
                    made++;
                }
                return made;
            }
            if (size == Size.SMALL) {
                feed.inputs().keepSmall();
            }
            while (made < count && !feed.hasRunDry()) {
                Feed.Batch batch = feed.next(() -> false);
                for (Generated next : batch.fresh()) {
                    if (made < count && isLegal(next, feed)) {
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

    private boolean isLegal(Generated made, Feed feed) throws IOException {
        Validator validator = feed.station(0).validator();
        Optional<NoVerdictException> rejection = validator.rejection(made.input());
        boolean isLegal = !validator.exists() || validator.hasJustAccepted(made.input());
        if (!isLegal && !provision.isDerived()) {
            NoVerdictException reason =
                    rejection.orElse(new NoVerdictException(validator.name() + " cannot decide it", ""));
            throw feed.located(feed.illegal(made, reason), made.seed());
        }
        return isLegal;
    }

    @Override
    public void close() throws IOException {
        try (material) {
            problem.close();
        }
    }
}
