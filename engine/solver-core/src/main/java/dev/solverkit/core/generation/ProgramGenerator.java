package dev.solverkit.core.generation;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.DrawnRandom;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import dev.solverkit.inputs.reads.ValueDistribution;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Makes inputs by running a generator: a plugin's method, any other program, or a validator that runs backwards. Not
 * safe for threads.
 */
public final class ProgramGenerator implements InputMaker {
    /** How many of a generator's first draws are taken for sizes, as n, m and q are in a typical generator. */
    private static final int SIZES = 3;

    private record Run(Execution execution, ByteBuffer draws) {}

    private final BuiltGenerator built;
    private final BuiltHelper program;
    private final long firstSeed;
    private final Path files;
    private final Path recipeFile;
    private final Path recordFile;
    private long hashSeed;
    private Runner runner;

    /** Takes the seed of the whole search. */
    public ProgramGenerator(BuiltGenerator built, long firstSeed, Path files) throws IOException {
        this.built = built;
        this.firstSeed = firstSeed;
        this.files = files;
        program = built.helper();
        recipeFile = files.resolve("recipe");
        recordFile = files.resolve("record");
        hashSeed = built.hashSeed(firstSeed, firstSeed);
        runner = open();
    }

    /**
     * Returns none if the generator was stopped at the recipe's limit.
     *
     * @throws NoVerdictException if it fails, or prints nothing
     */
    @Override
    public Optional<Generated> generate(Recipe recipe) throws IOException {
        if (hashSeed != built.hashSeed(firstSeed, recipe.seed())) {
            hashSeed = built.hashSeed(firstSeed, recipe.seed());
            runner.close();
            runner = open();
        }
        Content encoded = Spool.of(recipe.salted(firstSeed).encode(), recipeFile);
        if (program.isMethod()) {
            Execution execution = runner.attempt(encoded, any -> true);
            return built.backwards().isPresent() && execution.failed()
                    ? Optional.empty()
                    : RecordedChoices.read(requireEnded(execution).output().readAll(), recipe);
        }
        encoded.asFile(recipeFile);
        List<String> seed = built.backwards().orElse(List.of(String.valueOf(recipe.seed())));
        Run run = runner.attempt(
                Content.EMPTY,
                seed,
                ended -> new Run(ended, takeRecord()),
                ended -> built.backwards().isPresent() || isGood(ended.execution) || wasStopped(ended.draws, recipe));
        Execution execution = run.execution;
        if (execution.failed() && wasStopped(run.draws, recipe)) {
            return Optional.empty();
        }
        if (built.backwards().isPresent()) {
            boolean isLegal = Helpers.LEGAL_INPUT.contains(execution.exitCode());
            return Optional.of(Generated.of(
                    isLegal ? InputText.decode(execution.output().readAll()) : "",
                    recipe.seed(),
                    run.draws,
                    List.of()));
        }
        String input = InputText.decode(requireEnded(execution).output().readAll())
                .transform(text -> text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n");
        if (input.isEmpty()) {
            throw new NoVerdictException(
                    program.name() + " printed nothing",
                    (execution.detail() + "\n" + execution.hint().orElse("")).strip());
        }
        return Optional.of(Generated.of(input, recipe.seed(), run.draws, List.of()));
    }

    boolean isMethod() {
        return program.isMethod();
    }

    /**
     * Makes a large input by giving the generator the greatest values for its first draws. The remaining draws are
     * random, greatest or small.
     */
    @Override
    public List<LargeInputs.Method> large(InputValidators validator) {
        return List.of(new LargeInputs.Method((1 << SIZES) - 1, true, (plan, recipe) -> {
            ValueDistribution rest = plan.style(SIZES);
            List<Long> draws = new ArrayList<>(
                    Collections.nCopies(rest == ValueDistribution.TOP ? Generated.MAX_DRAWS : SIZES, Long.MAX_VALUE));
            IntStream.range(0, SIZES).filter(plan::isCapped).forEach(site -> draws.set(site, plan.cap()));
            int bits = rest == ValueDistribution.EQUAL ? 0 : rest == ValueDistribution.SMALL ? 1 : Recipe.FULL_SIZE;
            boolean isPlain = rest == ValueDistribution.RISING || rest == ValueDistribution.FALLING;
            return generate(new Recipe(
                    isPlain ? draws.subList(0, rest == ValueDistribution.RISING ? 1 : 0) : draws,
                    recipe.seed(),
                    bits,
                    recipe.limit()));
        }));
    }

    @Override
    public Optional<Runner> runner() {
        return Optional.of(runner);
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }

    private Runner open() throws IOException {
        return program.open(
                files,
                Map.of(
                        DrawnRandom.RECIPE,
                        recipeFile.toString(),
                        DrawnRandom.RECORD,
                        recordFile.toString(),
                        "PYTHONHASHSEED",
                        String.valueOf(hashSeed)));
    }

    private ByteBuffer takeRecord() throws IOException {
        byte[] record = Files.exists(recordFile) ? Files.readAllBytes(recordFile) : new byte[0];
        Files.deleteIfExists(recordFile);
        return ByteBuffer.wrap(record);
    }

    private Execution requireEnded(Execution execution) {
        if (execution.failed()) {
            throw new NoVerdictException(program.name() + " " + execution.message(), execution.detail());
        }
        return execution;
    }

    private static boolean isGood(Execution execution) {
        return !execution.failed() && !execution.output().isEmpty();
    }

    private static boolean wasStopped(ByteBuffer record, Recipe recipe) {
        return recipe.limit() > 0 && record.limit() >= 3L * Long.BYTES * Math.min(recipe.limit(), Generated.MAX_DRAWS);
    }
}
