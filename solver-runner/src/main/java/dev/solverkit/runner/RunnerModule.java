package dev.solverkit.runner;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.solverkit.Services;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.program.Toolchain;

/** Binds what a run is given, and the core's services. Each feature's own module lies on top of it. */
final class RunnerModule extends AbstractModule {
    private final Terminal terminal;
    private final GlobalOptions options;
    private final Services services;
    private final Solvers solvers;

    RunnerModule(Terminal terminal, GlobalOptions options, Services services, Solvers solvers) {
        this.terminal = terminal;
        this.options = options;
        this.services = services;
        this.solvers = solvers;
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(GlobalOptions.class).toInstance(options);
        bind(Services.class).toInstance(services);
        bind(Events.class).toInstance(services.events());
        bind(Solvers.class).toInstance(solvers);
        bind(Programs.class).toInstance(new Programs(solvers, services::toolchain));
        bind(SolverKit.class).toInstance(services.newKit());
    }

    @Provides
    Toolchain toolchain() {
        return services.toolchain();
    }

    @Provides
    Formats formats() {
        return services.formats();
    }
}
