package dev.solverkit.core.generation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.InputValidators;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.choice.Recipe;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * The commands that made a package's tests, ready to run with new seeds. A command counts as small or large by the test that it made.
 */
record JuryGenerators(List<Command> small, List<Command> large) {
    private static final int MAX_SMALL_BYTES = 20_000;

    /** Beside another source, one input in this many is the jury's. */
    private static final int TURNS = 3;

    record Command(Jury.Generator source, BuiltHelper built) {}

    /** Builds the generators of a group's tests, and adds to the notes what was skipped. */
    static JuryGenerators build(
            List<Jury.Generator> generators, InputGroup group, BuiltProblem problem, List<String> notes)
            throws IOException {
        Map<String, TestCase> tests = group.cases().stream().collect(toMap(TestCase::name, test -> test));
        Map<Program, Build> builds = new LinkedHashMap<>();
        List<Command> small = new ArrayList<>();
        List<Command> large = new ArrayList<>();
        for (Jury.Generator generator : generators) {
            TestCase test = generator.needsValidator() && !group.hasValidator() ? null : tests.get(generator.test());
            Program program = generator.program();
            if (test != null && !builds.containsKey(program)) {
                builds.put(program, problem.builder().build(program));
            }
            if (test != null && builds.get(program) instanceof Build.Built built) {
                (isSmall(test) ? small : large)
                        .add(new Command(generator, problem.helper("generator", program, built, FileIo.STANDARD)));
            }
        }
        if (!group.hasValidator() && generators.stream().anyMatch(Jury.Generator::needsValidator)) {
            notes.add(
                    "skipped the package's generators, since only an input validator could tell whether they understand a new seed");
        }
        builds.values().stream()
                .filter(CompileError.class::isInstance)
                .map(CompileError.class::cast)
                .forEach(error -> notes.add("skipped " + error.name() + ": it does not compile"));
        return new JuryGenerators(small, large);
    }

    boolean isEmpty() {
        return small.isEmpty() && large.isEmpty();
    }

    String describe() {
        return Text.count(small.size() + large.size(), "command") + " of the package's generators, with new seeds";
    }

    /** Opens a maker for one thread, which takes turns with another maker if one is given. It owns the other. */
    InputMaker open(Optional<InputMaker> other) {
        return new Maker(this, other);
    }

    private static boolean isSmall(TestCase test) {
        try (InputStream in = test.input().source().open()) {
            return in.readNBytes(MAX_SMALL_BYTES + 1).length <= MAX_SMALL_BYTES;
        } catch (IOException e) {
            // The generator failed on the jury's own seed, so it gets only the one try of a large command.
            return false;
        }
    }

    private static final class Maker implements InputMaker {
        private final JuryGenerators commands;
        private final Optional<InputMaker> other;
        private final Map<Program, Runner> runners = new HashMap<>();

        Maker(JuryGenerators commands, Optional<InputMaker> other) {
            this.commands = commands;
            this.other = other;
        }

        @Override
        public Optional<Generated> generate(Recipe recipe) throws IOException {
            if (other.isEmpty()) {
                return run(commands.small.isEmpty() ? commands.large : commands.small, recipe.seed(), recipe.seed());
            }
            return commands.small.isEmpty() || recipe.seed() % TURNS != 0
                    ? other.get().generate(recipe)
                    : run(commands.small, recipe.seed() / TURNS, recipe.seed());
        }

        @Override
        public List<LargeInputs.Method> large(InputValidators validator) throws IOException {
            List<LargeInputs.Method> methods = new ArrayList<>();
            if (!commands.large.isEmpty()) {
                AtomicLong turn = new AtomicLong();
                methods.add(LargeInputs.Method.withoutPlans(
                        commands.large.size(),
                        (plan, recipe) -> run(commands.large, turn.getAndIncrement(), recipe.seed())));
            }
            methods.addAll(other.isPresent() ? other.get().large(validator) : List.of());
            return methods;
        }

        @Override
        public InputMaker careful() {
            return new Maker(commands, other.map(InputMaker::careful));
        }

        @Override
        public void close() throws IOException {
            Workers.closeAll(Stream.<Closeable>concat(other.stream(), runners.values().stream())
                    .toList());
        }

        /** Returns none if the generator fails, since a jury's generator may give up on a seed. */
        private Optional<Generated> run(List<Command> list, long turn, long seed) throws IOException {
            Command command = list.get(Math.floorMod(turn, list.size()));
            Jury.Generator generator = command.source();
            if (!runners.containsKey(generator.program())) {
                runners.put(generator.program(), command.built().open());
            }
            Runner runner = requireNonNull(runners.get(generator.program()));
            Execution run = runner.run(
                    Content.EMPTY,
                    generator.arguments().apply(new SplittableRandom(seed).nextInt() & Integer.MAX_VALUE));
            Content input = generator.file().flatMap(runner::writtenFile).orElse(run.output());
            return run.failed() || input.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Generated.withoutDraws(InputText.decode(input.readAll()), seed));
        }
    }
}
