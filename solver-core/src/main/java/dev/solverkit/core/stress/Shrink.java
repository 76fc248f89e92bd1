package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shrink.TextShrinker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Makes any input on which a subject fails smaller. */
public final class Shrink {
    private static final long MAX_INPUT_BYTES = 32 * Limits.MEGABYTE;

    private final Consumer<Event> events;
    private final Toolchain toolchain;

    /** Emits {@link ShrinkStarted} and the {@link ShrinkReport}, that one even after Ctrl-C. */
    public Shrink(Consumer<Event> events, Toolchain toolchain) {
        this.toolchain = toolchain;
        this.events = events;
    }

    /**
     * Shrinks the input in a file. The problem's rules and helpers go before those of the subject's problem.
     *
     * @throws UsageException if nothing can tell a legal input, or this one is illegal
     * @throws NoVerdictException if the reference cannot answer it, and no part of it fails
     */
    public ShrinkReport run(Subject subject, Path file, Problem given) throws IOException {
        Problem problem = given.orElse(subject.problem());
        Helpers all = problem.helpers();
        Optional<Program> validator = all.validator().or(subject.problem().helpers()::reference);
        if (validator.isEmpty() && !(subject.program() instanceof CompileError)) {
            throw new UsageException(
                    "shrinking needs an input validator, so that it never blames the solution for an illegal input",
                    Remedy.GIVE_INPUT_VALIDATOR);
        }
        try (BuiltProblem builtProblem = new BuiltProblem(problem, toolchain)) {
            BuiltSolution solution = builtProblem.solution(subject.program());
            String input = read(file, builtProblem.scratch().newFolder().resolve("input"));
            BuiltHelpers built = BuiltHelpers.of(
                    new Helpers(Optional.empty(), all.reference(), validator, all.explainer()), builtProblem);
            long start = System.nanoTime();
            Function<Optional<Counterexample>, ShrinkReport> report =
                    found -> new ShrinkReport(subject, (System.nanoTime() - start) / 1_000_000, found.orElse(null));
            Optional<Counterexample> found = solution.unfit().map(Counterexample::withoutInput);
            if (found.isEmpty()) {
                try (Trial trial = new Trial(built, Optional.empty(), solution);
                        Shrinking shrinking = new Shrinking(solution, built, trial)) {
                    shrinking.rejection(input).ifPresent(fault -> {
                        throw new UsageException(file + " is not a legal input: " + fault.getMessage()
                                + fault.detail()
                                        .lines()
                                        .reduce((first, last) -> last)
                                        .map(reason -> ": " + reason)
                                        .orElse(""));
                    });
                    events.accept(new ShrinkStarted(subject, InputText.encode(input).length, solution.conditions()));
                    found = shrink(
                            input,
                            built,
                            trial,
                            shrinking,
                            smallest -> events.accept(report.apply(Optional.of(smallest))));
                }
            }
            ShrinkReport result = report.apply(found);
            events.accept(result);
            return result;
        }
    }

    private static Optional<Counterexample> shrink(
            String input, BuiltHelpers built, Trial trial, Shrinking shrinking, Consumer<Counterexample> interrupted)
            throws IOException {
        Shrinking.Work work = search -> TextShrinker.shrink(search, input);
        // A brute force that finds the input too large has not said that it is legal, so its parts are tried first.
        if (!shrinking.isSurelyLegal(input)) {
            return Optional.of(shrinking
                    .run(Optional.empty(), new HashSet<>(), work, interrupted)
                    .orElseThrow(() -> new NoVerdictException(
                            "the input is too much for "
                                    + built.validator().orElseThrow().name() + ", and no part of it fails",
                            "")));
        }
        Optional<Counterexample> first = trial.crash(input);
        if (first.isEmpty() && built.reference().isEmpty()) {
            throw new UsageException(
                    "the solution ends well on this input, so only a reference can show it wrong",
                    Remedy.GIVE_REFERENCE);
        }
        try {
            first = first.isPresent() ? first : trial.attempt(input);
        } catch (NoVerdictException e) {
            return Optional.of(shrinking
                    .run(first, new HashSet<>(), work, interrupted)
                    .orElseThrow(() -> new NoVerdictException(
                            e.getMessage() + ", and no part of the input that it can answer fails", e.detail())));
        }
        return first.isEmpty() ? first : shrinking.run(first, new HashSet<>(), work, interrupted);
    }

    private static String read(Path file, Path spare) {
        try {
            Content content = new TestFile(() -> Files.newInputStream(file), false).load(spare);
            if (content.size() > MAX_INPUT_BYTES || content.isEmpty()) {
                throw new UsageException("an input to shrink must hold between 1 byte and " + Text.size(MAX_INPUT_BYTES)
                        + ", but " + file + " has " + Text.size(content.size()));
            }
            return InputText.decode(content.readAll());
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
    }
}
