package dev.solverkit.maven;

import dev.solverkit.SolverKit;
import dev.solverkit.core.Advisor;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that runs solvers. */
abstract class SolverMojo extends AbstractMojo {
    /** The files and folders that a solver may change, besides its own. */
    @Parameter(property = "solver.allowWrite")
    private @Nullable List<String> allowWrite;

    /** Returns a kit that tells its events to the listeners. */
    final SolverKit newKit(Listener... listeners) {
        Advisor advisor = remedy -> remedy == Remedy.ALLOW_WRITE || remedy == Remedy.KEEP_FILE
                ? Optional.of("To allow more, set -Dsolver.allowWrite=PATH")
                : Optional.empty();
        Events events = new Events();
        Stream.of(listeners).forEach(events::add);
        SolverKit.Options options = SolverKit.configure();
        Stream.ofNullable(allowWrite).flatMap(List::stream).forEach(options::allowWrite);
        return options.createForFrontEnd(events, advisor);
    }
}
