package dev.solverkit.core.stress;

import dev.solverkit.core.judge.Setup;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.program.Program;
import java.io.IOException;
import java.util.Optional;

/** The helpers of one search, built. */
record BuiltHelpers(
        Optional<Setup.Helper> generator,
        Optional<Setup.Helper> reference,
        Optional<Setup.Helper> validator,
        Optional<Setup.Helper> explainer) {
    static BuiltHelpers of(Helpers helpers, Setup setup) throws IOException {
        return new BuiltHelpers(
                build(helpers.generator(), program -> setup.generator(program).helper()),
                build(helpers.reference(), setup::reference),
                build(helpers.validator(), program -> setup.helper("input validator", program)),
                build(helpers.explainer(), program -> setup.helper("explanation", program)));
    }

    private interface Building {
        Setup.Helper build(Program program) throws IOException;
    }

    private static Optional<Setup.Helper> build(Optional<Program> program, Building building) throws IOException {
        return program.isPresent() ? Optional.of(building.build(program.get())) : Optional.empty();
    }
}
