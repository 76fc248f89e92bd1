package dev.solverkit.core.generation;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.validation.BuiltValidator;
import dev.solverkit.exec.lang.CtdSupport;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.ctd.CtdScript;
import dev.solverkit.inputs.reads.PlannedInputs;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A validator that runs backwards: each of its bounded reads draws a value, so that the validator writes a legal input.
 *
 * @param name the validator in words, such as "the input validator v.cpp"
 * @param plans what a survey has shown about the validator's reads, such as which of them are sizes
 */
record ValidatorGenerator(String name, InputMaker.Opener opener, PlannedInputs plans) {
    /** Returns none unless the validator is a checktestdata script or uses testlib, and makes some input. */
    static Optional<ValidatorGenerator> of(BuiltValidator validator, BuiltProblem problem) throws IOException {
        String name = validator.helper().name();
        if (validator.helper().built() instanceof CtdSupport.Script script) {
            return ofScript(name, script.text());
        }
        Program program = validator.source().program();
        Optional<Build.Built> built = problem.builder().buildBackwards(program);
        return built.isEmpty()
                ? Optional.empty()
                : ofProcess(
                        problem.helper("input validator", program, built.get(), FileIo.STANDARD),
                        validator.arguments(),
                        problem);
    }

    /** Uses a solver's own reads as the validator. Returns none unless the solver reads only whole numbers, each within stated bounds. */
    static Optional<ValidatorGenerator> of(PluginSolver solver, BuiltProblem problem) throws IOException {
        return ofProcess(problem.helper("reads", new Program.Plugin(solver, Task.BACKWARDS)), List.of(), problem);
    }

    /** Opens the validator for one thread. The caller varies the recipes, so the validator needs no seed of its own. */
    InputMaker open() throws IOException {
        return opener.open(0);
    }

    private static Optional<ValidatorGenerator> ofScript(String name, String text) throws IOException {
        CtdScript script = new CtdScript(text);
        Optional<PlannedInputs> plans = PlannedInputs.survey(script);
        if (plans.isEmpty() && script.scriptError().isPresent()) {
            throw new NoVerdictException(
                    name + " has a fault at " + script.scriptError().get().getMessage());
        }
        return plans.map(found -> new ValidatorGenerator(name, seed -> new CtdScript(text)::generate, found));
    }

    private static Optional<ValidatorGenerator> ofProcess(BuiltHelper helper, List<String> flags, BuiltProblem problem)
            throws IOException {
        InputMaker.Opener opener = seed -> new ProgramGenerator(
                BuiltGenerator.backwards(helper, flags), seed, problem.scratch().newFolder());
        try (InputMaker maker = opener.open(0)) {
            return PlannedInputs.survey(maker).map(plans -> new ValidatorGenerator(helper.name(), opener, plans));
        }
    }
}
