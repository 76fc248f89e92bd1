package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.DrawnRandom;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes inputs from recipes, with a plugin or any other program. For one thread. */
final class Generator implements Closeable {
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
    Generator(BuiltGenerator built, long firstSeed, Path files) throws IOException {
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
    Optional<Generated> generate(Recipe recipe) throws IOException {
        if (hashSeed != built.hashSeed(firstSeed, recipe.seed())) {
            hashSeed = built.hashSeed(firstSeed, recipe.seed());
            runner.close();
            runner = open();
        }
        // Searches from 1 and from 2 share nearly all their seeds, and are still to draw differently.
        Recipe salted =
                new Recipe(recipe.draws(), recipe.seed() ^ (firstSeed << Integer.SIZE), recipe.bits(), recipe.limit());
        Content encoded = Spool.of(salted.encode(), recipeFile);
        if (program.isMethod()) {
            Execution execution = runner.attempt(encoded, any -> true);
            return RecordedChoices.read(requireEnded(execution).output().readAll(), recipe);
        }
        encoded.asFile(recipeFile);
        List<String> seed = List.of(String.valueOf(recipe.seed()));
        Run run = runner.attempt(
                Content.EMPTY,
                seed,
                ended -> new Run(ended, takeRecord()),
                ended -> isGood(ended.execution) || wasStopped(ended.draws, recipe));
        Execution execution = run.execution;
        if (execution.failed() && wasStopped(run.draws, recipe)) {
            return Optional.empty();
        }
        String input = InputText.decode(requireEnded(execution).output().readAll())
                .replaceFirst("^\\uFEFF", "")
                .replace("\r\n", "\n");
        if (input.isEmpty()) {
            throw new NoVerdictException(
                    program.name() + " printed nothing", (execution.detail() + "\n" + execution.hint()).strip());
        }
        return Optional.of(Generated.of(input, recipe.seed(), run.draws, List.of()));
    }

    Runner runner() {
        return runner;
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
