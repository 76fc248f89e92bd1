package dev.solverkit.cli;

import picocli.CommandLine.Option;

/** Gives a command the option {@code --watch}, which the runner serves. */
public final class WatchOption {
    public static final String NAME = "--watch";

    @Option(names = NAME, description = "Run again whenever a source or a case changes, until Ctrl-C.")
    boolean watch;

    public boolean isOn() {
        return watch;
    }
}
