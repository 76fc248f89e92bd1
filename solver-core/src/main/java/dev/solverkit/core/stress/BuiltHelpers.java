package dev.solverkit.core.stress;

import dev.solverkit.core.judge.Setup;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.Optional;

/** The helpers of one search, built. */
record BuiltHelpers(
        Optional<BuiltGenerator> generator,
        Optional<Setup.Helper> reference,
        Optional<Setup.Helper> validator,
        Optional<Setup.Helper> explainer) {
    static BuiltHelpers of(Helpers helpers, Setup setup) throws IOException {
        return new BuiltHelpers(
                build(helpers.generator(), program -> BuiltGenerator.of(program, setup)),
                build(helpers.reference(), setup::reference),
                build(helpers.validator(), program -> setup.helper("input validator", program)),
                build(helpers.explainer(), program -> setup.helper("explanation", program)));
    }

    private interface Building<T> {
        T build(Program program) throws IOException;
    }

    private static <T> Optional<T> build(Optional<Program> program, Building<T> building) throws IOException {
        return program.isPresent() ? Optional.of(building.build(program.get())) : Optional.empty();
    }
}
