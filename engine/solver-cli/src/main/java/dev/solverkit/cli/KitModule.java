package dev.solverkit.cli;

import com.google.inject.AbstractModule;
import dev.solverkit.SolverKit;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.program.Toolchain;

/** Binds what the classes of any {@link Feature} can have injected. Each feature's own module is a child of this one. */
public final class KitModule extends AbstractModule {
    private final SolverKit kit;
    private final Solvers solvers;
    private final GlobalOptions options;
    private final Terminal terminal;

    /** The caller closes the kit and the solvers when the run ends. */
    public KitModule(SolverKit kit, Solvers solvers, GlobalOptions options, Terminal terminal) {
        this.kit = kit;
        this.solvers = solvers;
        this.options = options;
        this.terminal = terminal;
    }

    @Override
    protected void configure() {
        bind(SolverKit.class).toInstance(kit);
        bind(Events.class).toInstance(kit.events());
        bind(Extensions.class).toInstance(kit.extensions());
        bind(Toolchain.class).toProvider(kit::toolchain);
        bind(Formats.class).toProvider(kit::formats);
        bind(Solvers.class).toInstance(solvers);
        bind(Programs.class).toInstance(new Programs(solvers, kit::toolchain, kit::formats));
        bind(GlobalOptions.class).toInstance(options);
        bind(Terminal.class).toInstance(terminal);
    }
}
