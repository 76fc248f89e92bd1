package dev.solverkit.runner.watch;

import picocli.CommandLine.Option;

/** Gives a command the option {@code --watch}, which the runner serves. */
public final class WatchOption {
    public static final String NAME = "--watch";

    /** The system property that is true in each run of a watch. */
    public static final String IS_WATCHED = "solver.watched";

    @Option(names = NAME, description = "Run again whenever a source or a case changes, until Ctrl-C.")
    boolean watch;

    public boolean isOn() {
        return watch;
    }
}
