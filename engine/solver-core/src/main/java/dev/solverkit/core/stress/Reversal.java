package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.exec.lang.CtdSupport;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.worker.Task;
import dev.solverkit.inputs.choice.InputSource;
import dev.solverkit.inputs.ctd.CtdScript;
import dev.solverkit.inputs.reads.PlannedInputs;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A validator that can be run backwards, with what a survey of it has shown.
 *
 * @param name for messages, such as "the input validator v.cpp"
 */
record Reversal(String name, Opener opener, PlannedInputs backwards) {
    /** It serves one thread. */
    record Opened(InputSource source, Optional<Generator> process) implements Closeable {
        @Override
        public void close() throws IOException {
            Workers.closeAll(process.stream().toList());
        }
    }

    interface Opener {
        Opened open() throws IOException;
    }

    /** Returns none unless it is a script of checktestdata or uses testlib, and makes some input. */
    static Optional<Reversal> of(BuiltValidator validator, BuiltProblem problem) throws IOException {
        String name = validator.helper().name();
        if (validator.helper().built() instanceof CtdSupport.Script script) {
            return surveyed(name, () -> new Opened(new CtdScript(script.text()), Optional.empty()));
        }
        Program program = validator.source().program();
        Optional<Build.Built> built = problem.builder().buildBackwards(program);
        return built.isEmpty()
                ? Optional.empty()
                : surveyed(
                        name,
                        process(
                                problem.helper("input validator", program, built.get(), FileIo.STANDARD),
                                validator.arguments(),
                                problem));
    }

    /** Returns none unless a solver reads only whole numbers, each within stated bounds. */
    static Optional<Reversal> of(PluginSolver solver, BuiltProblem problem) throws IOException {
        BuiltHelper reads = problem.helper("reads", new Program.Plugin(solver, Task.BACKWARDS));
        return surveyed(reads.name(), process(reads, List.of(), problem));
    }

    private static Opener process(BuiltHelper helper, List<String> flags, BuiltProblem problem) {
        return () -> {
            Generator generator = new Generator(
                    BuiltGenerator.backwards(helper, flags),
                    0,
                    problem.scratch().newFolder());
            return new Opened(generator, Optional.of(generator));
        };
    }

    private static Optional<Reversal> surveyed(String name, Opener opener) throws IOException {
        try (Opened opened = opener.open()) {
            Optional<PlannedInputs> found = PlannedInputs.survey(opened.source());
            if (found.isEmpty()
                    && opened.source() instanceof CtdScript script
                    && script.ownFault().isPresent()) {
                throw new NoVerdictException(
                        name + " has a fault at " + script.ownFault().get().getMessage(), "");
            }
            return found.map(backwards -> new Reversal(name, opener, backwards));
        }
    }
}
