package dev.solverkit.runner.study;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;
import dev.solverkit.runner.table.TableCommand;

/** Studies a game. */
@Commands(
        value = {"run", "explain", "table", "play"},
        group = Commands.STUDY)
public final class StudyFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("run", RunCommand.class);
        addCommand("explain", ExplainCommand.class);
        addCommand("table", TableCommand.class);
        addCommand("play", PlayCommand.class);
    }
}
