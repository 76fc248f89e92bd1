package dev.solverkit.maven;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Remedy;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Toolchain;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that runs solvers. */
abstract class SolverMojo extends AbstractMojo {
    /** The files and folders that a solver may change, besides its own. */
    @Parameter(property = "solver.allowWrite")
    private @Nullable List<String> allowWrite;

    final Toolchain toolchain() {
        Advisor advisor = remedy -> remedy == Remedy.ALLOW_WRITE || remedy == Remedy.KEEP_FILE
                ? Optional.of("To allow more, set -Dsolver.allowWrite=PATH")
                : Optional.empty();
        return new Toolchain(
                Platform.current().allowing(requireNonNullElse(allowWrite, List.of())),
                Folders.cache(),
                advisor,
                languages -> {});
    }
}
