package dev.solverkit.runner.check;

import com.google.inject.Provides;
import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.stress.Shrink;
import dev.solverkit.core.stress.Stress;
import dev.solverkit.exec.program.Toolchain;

/** Checks a solution. */
@Commands(
        value = {"test", "stress", "shrink"},
        group = Commands.CHECK)
public final class CheckFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("test", TestCommand.class);
        addCommand("stress", StressCommand.class);
        addCommand("shrink", ShrinkCommand.class);
    }

    @Provides
    Judge judge(Events events, Toolchain toolchain, Formats formats) {
        return new Judge(events, toolchain, formats);
    }

    @Provides
    Stress stress(Events events, Toolchain toolchain) {
        return new Stress(events, toolchain);
    }

    @Provides
    Shrink shrink(Events events, Toolchain toolchain) {
        return new Shrink(events, toolchain);
    }
}
