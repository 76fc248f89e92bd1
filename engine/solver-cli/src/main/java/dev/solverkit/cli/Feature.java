package dev.solverkit.cli;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.multibindings.Multibinder;
import dev.solverkit.core.Supported;
import dev.solverkit.core.report.Listener;

/**
 * One feature of the command line, as a Guice module. {@code ServiceLoader} finds it, in SolverKit's own jars and in the plugins alike.
 * Its classes can have a {@link dev.solverkit.SolverKit} and the {@link Terminal} injected.
 *
 * <p>A feature with {@link Commands} is installed only in a run that needs one of them. Any other is installed in every run.
 */
@Supported
public abstract class Feature extends AbstractModule {
    @Override
    protected abstract void configure();

    /** Adds a command that {@link Commands} names. The command's picocli annotations give its options and its help. */
    protected final void addCommand(String name, Class<? extends Action> command) {
        MapBinder.newMapBinder(binder(), String.class, Action.class)
                .addBinding(name)
                .to(command);
    }

    /** Adds a listener. If it is {@link AutoCloseable}, it is closed when the run ends. */
    protected final void addListener(Class<? extends Listener> listener) {
        Multibinder.newSetBinder(binder(), Listener.class).addBinding().to(listener);
    }

    /** Adds options to the commands of other features. */
    protected final void addOn(Class<? extends AddOn> options) {
        Multibinder.newSetBinder(binder(), AddOn.class).addBinding().to(options);
    }
}
