package dev.solverkit.core.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.choice.Generated;
import dev.solverkit.core.choice.Recipe;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Spool;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.judge.Setup;
import dev.solverkit.core.program.Execution;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.program.Runner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Makes inputs and tries the subject on them.
 *
 * <p>The generator and the brute force run warm, which lets the JIT compile them. A failure is believed only after the
 * brute force has answered again from a fresh start, so that a static field of its own cannot frame the subject.
 */
final class Trials implements AutoCloseable {
    /** So many inputs of full size are the same before a generator counts as having only one. */
    private static final int PROBES = 100;

    private final String generatorName;
    private final String referenceName;
    private final Runner generator;
    private final Runner reference;
    private final Grader grader;
    private final Path files;
    private boolean sawOutput;
    private String hint = "";

    Trials(Program generating, Program answering, Setup setup) throws IOException {
        generatorName = "the generator of " + generating.name();
        referenceName = "the brute force of " + answering.name();
        generator = setup.newHelper(generating, generatorName);
        reference = setup.newHelper(answering, referenceName);
        grader = setup.newGrader();
        files = setup.newFolder();
    }

    /** Throws {@link NoVerdictException} if the generator fails. */
    Generated generate(Recipe recipe) throws IOException {
        Execution execution = generator.runWarm(recipe.encode(files.resolve("recipe")));
        if (execution.failed()) {
            throw new NoVerdictException(generatorName + " " + execution.message(), execution.errors());
        }
        return Generated.decode(execution.output());
    }

    /** Returns how the subject fails on the input, if it does. Throws {@link NoVerdictException} if a helper fails. */
    Optional<Counterexample> attempt(String text) throws IOException {
        Content input = Spool.of(text, files.resolve("input"));
        Execution execution = grader.run(input);
        Execution solved = reference.runWarm(input);
        sawOutput |= !execution.output().isEmpty() || !solved.output().isEmpty();
        hint = hint.isEmpty() ? (solved.hint().isEmpty() ? execution : solved).hint() : hint;
        if (!solved.failed() && grade(input, solved.output(), execution).verdict() == Verdict.AC) {
            return Optional.empty();
        }
        if (solved.verdict() != Verdict.TLE) {
            solved = reference.run(input);
        }
        if (solved.failed()) {
            throw noVerdict(referenceName + " " + solved.message(), text, solved.errors());
        }
        CaseResult result = grade(input, solved.output(), execution);
        if (result.verdict() == Verdict.WA && !solved.hint().isEmpty()) {
            throw noVerdict(referenceName + " gave no answer: " + solved.hint(), text, "");
        }
        if (result.verdict() == Verdict.JE) {
            throw noVerdict(
                    result.message(),
                    text,
                    result.excerpts().stream()
                            .skip(1)
                            .map(excerpt -> excerpt.label() + ": " + String.join("\n", excerpt.lines()))
                            .collect(joining("\n")));
        }
        if (result.verdict() == Verdict.AC) {
            return Optional.empty();
        }
        try (InputStream expected = solved.output().open()) {
            return Optional.of(new Counterexample(
                    text,
                    new String(expected.readAllBytes(), UTF_8),
                    execution.output().text(),
                    result));
        }
    }

    /**
     * Makes sure that the attempts which passed, on so many distinct inputs, checked something.
     *
     * @throws NoVerdictException if they did not
     */
    void requireEvidence(int distinct) throws IOException {
        if (!sawOutput) {
            throw new NoVerdictException(
                    "nothing was checked, since the solution and " + referenceName + " gave no output on any input"
                            + (hint.isEmpty() ? "" : ": " + hint),
                    "");
        }
        // A short run has only the smallest inputs, which may well be one.
        Set<String> inputs = new HashSet<>();
        for (int seed = 0; distinct == 1 && inputs.size() < 2; seed++) {
            if (seed == PROBES) {
                throw noVerdict(
                        generatorName + " makes only one input. Let it take its values from the Choices",
                        String.join("", inputs),
                        "");
            }
            inputs.add(generate(Recipe.random(seed, seed == 0 ? 0 : Long.SIZE)).input());
        }
    }

    private CaseResult grade(Content input, Content answer, Execution execution) throws IOException {
        return grader.grade("counterexample", input, answer, execution, CaseRule.DEFAULT);
    }

    private static NoVerdictException noVerdict(String message, String input, String detail) {
        return new NoVerdictException(message, "input: " + Text.visible(Text.clip(input.strip(), 250)) + "\n" + detail);
    }

    @Override
    public void close() throws IOException {
        try (generator;
                reference) {
            grader.close();
        }
    }
}
