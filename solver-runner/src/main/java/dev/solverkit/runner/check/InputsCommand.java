package dev.solverkit.runner.check;

import dev.solverkit.Job;
import dev.solverkit.ResolvedJob;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GeneratorOptions;
import dev.solverkit.cli.InputOptions;
import dev.solverkit.cli.NamesSolver;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.UnusedOptions;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.core.search.InputSampler;
import dev.solverkit.core.search.SavedCases;
import dev.solverkit.core.search.StressOptions;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.inputs.choice.InputText;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Make inputs from a validator, a solver's reads or the shape of some tests.",
        footer = {
            "  solver inputs --tests tests --python gen.py",
            "  solver inputs problem/ --count 40 --save more",
            "  solver inputs --input-validator validator.cpp --large --save big"
        })
final class InputsCommand implements Action {
    private static final long DEFAULT_COUNT = 10;

    @Parameters(
            arity = "0..1",
            paramLabel = "SOLVER|PACKAGE",
            description = "An id, a source with tests/ beside it, or a package.")
    @NamesSolver
    @Nullable
    String solver;

    @Mixin
    InputOptions inputs = new InputOptions();

    @Mixin
    GeneratorOptions making = new GeneratorOptions();

    @Option(names = "--count", paramLabel = "N", description = "Make so many distinct inputs, 10 by default.")
    @Nullable
    Long count;

    @Option(names = "--large", description = "Make them at the upper bounds.")
    boolean large;

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Add each to this folder as a file, and do not print it.")
    @Nullable
    Path save;

    @Option(
            names = "--python",
            paramLabel = "FILE",
            description = "Write their shape as a generator, for you to correct.")
    @Nullable
    Path python;

    @Spec
    CommandSpec spec;

    private final SolverKit kit;
    private final Terminal terminal;
    private boolean hasPrinted;

    @Inject
    InputsCommand(SolverKit kit, Terminal terminal) {
        this.kit = kit;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        long wanted = StressOptions.checkedCount(count == null ? DEFAULT_COUNT : count);

        boolean makesInputs = python == null || count != null || save != null;
        if (!makesInputs) {
            UnusedOptions.refuse(spec, "on the generator that --python writes", "--generator", "--seed", "--large");
        }
        if (save != null) {
            SavedCases.requireUsable(save, kit.formats(), kit.toolchain());
        }
        try (ResolvedJob job = kit.resolve(job());
                InputSampler sampler =
                        job.sampler(subjectOf(job), large ? InputSampler.Size.LARGE : InputSampler.Size.ANY)) {
            sampler.notes().forEach(terminal::error);
            if (python != null) {
                UserFile.create(python, ByteSource.of(sampler.python()));
                terminal.error("wrote " + python);
            }
            return makesInputs ? make(sampler, wanted) : ExitCode.OK;
        }
    }

    private Job job() {
        Job job = solver == null ? Job.empty() : Job.of(solver);
        inputs.applyTo(job);
        making.applyTo(job);
        if (solver == null && inputs.words().isEmpty() && making.words().isEmpty()) {
            NearbyTests.folderNear(Path.of("")).ifPresent(job::tests);
        }
        return job;
    }

    private Subject subjectOf(ResolvedJob job) throws IOException {
        Subject subject = solver == null ? Subject.ofPackage("the problem") : job.subject();
        if (subject.program() instanceof CompileError error) {
            throw new CompileError.Thrown(error);
        }
        return subject;
    }

    private ExitCode make(InputSampler sampler, long wanted) throws IOException {
        Optional<SavedCases> saved =
                Optional.ofNullable(save).map(folder -> new SavedCases(folder, InputGroup.MADE_PREFIX, kit.formats()));
        long made = sampler.make(
                making.seed(),
                wanted,
                input -> saved.ifPresentOrElse(cases -> cases.add(input, Optional.empty()), () -> print(input)));
        if (made == 0) {
            throw new NoVerdictException("no legal input could be made");
        } else if (made < wanted) {
            terminal.error("found only " + Text.count(made, "distinct input"));
        }
        if (save != null) {
            terminal.error("saved " + Text.count(made, "input") + " in " + save);
        }
        return ExitCode.OK;
    }

    /** An empty line separates two inputs. A pipe gets the exact bytes of each input. */
    private void print(String input) {
        String text = (hasPrinted ? "\n" : "") + (terminal.isTerminal(1) ? Text.visibleLines(input) + "\n" : input);
        hasPrinted = true;
        try {
            terminal.bytes().write(InputText.encode(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal.requireOutput();
    }
}
