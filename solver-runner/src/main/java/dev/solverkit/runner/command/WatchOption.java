package dev.solverkit.runner.command;

import picocli.CommandLine.Option;

/** The option that {@link Watch} serves. */
public final class WatchOption {
    public static final String NAME = "--watch";

    @Option(names = NAME, description = "Run again whenever a source or a case changes, until Ctrl-C.")
    boolean watch;
}
