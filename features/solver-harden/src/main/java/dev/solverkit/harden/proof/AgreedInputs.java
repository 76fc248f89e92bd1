package dev.solverkit.harden.proof;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.generation.InputSources;
import dev.solverkit.core.generation.LargeInputs;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.inputs.choice.Generated;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Makes legal inputs on which a problem's solutions agree. Thread-safe. */
public final class AgreedInputs {
    /** This many small inputs are always made and run on all the solutions, however long that takes. */
    private static final int MIN_SMALL_INPUTS = 20;

    private final SearchedProblem searched;

    public AgreedInputs(SearchedProblem searched) {
        this.searched = searched;
    }

    /** Makes up to {@code count} small inputs, the smallest first. It makes a few even if the time is over. */
    public List<AnsweredInput> small(long count, int jobs, BooleanSupplier isOver) throws IOException {
        List<AnsweredInput> all = new ArrayList<>();
        try (InputBatches batches = searched.batches(searched.group, searched.source, jobs);
                Workers<AnswerOracle> oracles = new Workers<>(jobs, index -> newOracle(RunPurpose.SCREENING))) {
            long tried = 0;
            while (tried < count && !batches.isExhausted() && (tried < MIN_SMALL_INPUTS || !isOver.getAsBoolean())) {

                InputBatches.Batch batch = batches.next(() -> false);
                List<Generated> inputs =
                        batch.inputs().stream().limit(count - tried).toList();
                for (Generated made : searched.source.isDerived() ? List.<Generated>of() : inputs) {
                    if (!batches.worker(0).validator().accepts(made.input())) {
                        throw batches.withSeed(
                                batches.illegal(
                                        made,
                                        batches.worker(0)
                                                .validator()
                                                .rejection(made.input())
                                                .orElse(new NoVerdictException("it cannot be checked"))),
                                made.seed());
                    }
                }
                boolean isFirst = tried < MIN_SMALL_INPUTS;
                oracles.attemptEach(
                                inputs,
                                (oracle, made) -> searched.poll.answer(made, oracle, isFirst),
                                any -> !isFirst && isOver.getAsBoolean())
                        .forEach(done -> done.get().ifPresent(all::add));
                tried += inputs.size();
                if (batch.fault().isPresent()) {
                    throw batch.fault().get();
                }
            }
        }
        return all;
    }

    /** Returns a note on the inputs that the checker could not judge, if there were any. */
    public Optional<String> leftOut() {
        return searched.poll.checkerFailures();
    }

    /** Makes one input at the upper bounds in each style, or none if no bounds are known. */
    public List<AnsweredInput> large(BooleanSupplier isOver) throws IOException {
        return large(searched.group, searched.source, isOver);
    }

    /** Makes large inputs that are legal under the validator flags of the given cases. */
    public List<AnsweredInput> largeLike(List<TestCase> cases, BooleanSupplier isOver) throws IOException {
        InputGroup group = searched.group.narrowedTo(cases, searched.problem);
        if (group.validators().equals(searched.group.validators()) || !searched.source.isDerived()) {
            return List.of();
        }
        try {
            return large(group, InputSources.best(searched.files, group, searched.problem, false), isOver);
        } catch (UsageException e) {
            // There is nothing to make inputs for this group from.
            return List.of();
        }
    }

    private AnswerOracle newOracle(RunPurpose purpose) throws IOException {
        return new AnswerOracle(searched.judged.withReferenceAsSolution(), Optional.empty(), purpose);
    }

    private List<AnsweredInput> large(InputGroup group, InputSource source, BooleanSupplier isOver) throws IOException {
        List<AnsweredInput> all = new ArrayList<>();
        try (InputBatches batches = searched.batches(group, source, 1);
                AnswerOracle oracle = newOracle(RunPurpose.suite(1))) {
            LargeInputs inputs = new LargeInputs(batches.worker(0), searched.seed);
            while (inputs.hasStyles() && (all.isEmpty() || !isOver.getAsBoolean())) {
                Optional<LargeInputs.Made> next = inputs.next(Optional.empty());
                if (next.isPresent()) {
                    searched.poll
                            .answer(searched.withoutDraws(next.get().input()), oracle, all.isEmpty())
                            .ifPresent(all::add);
                }
            }
        } catch (UsageException e) {
            // No bounds are known.
        }
        return all;
    }
}
