package dev.solverkit.runner.check;

import com.google.inject.Provides;
import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;
import dev.solverkit.cli.WatchOption;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.stress.Shrink;
import dev.solverkit.core.stress.Stress;
import dev.solverkit.exec.program.Toolchain;

/** Checks a solution. */
@Commands(
        value = {"test", "stress", "shrink", "inputs"},
        group = Commands.CHECK)
public final class CheckFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("test", TestCommand.class);
        addCommand("stress", StressCommand.class);
        addCommand("shrink", ShrinkCommand.class);
        addCommand("inputs", InputsCommand.class);
    }

    @Provides
    Judge judge(Events events, Toolchain toolchain, Formats formats) {
        toolchain.allowWorkAhead();
        return new Judge(events, toolchain, formats).forPerson(Boolean.getBoolean(WatchOption.IS_WATCHED));
    }

    @Provides
    Stress stress(Events events, Toolchain toolchain, Formats formats) {
        toolchain.allowWorkAhead();
        return new Stress(events, toolchain, formats);
    }

    @Provides
    Shrink shrink(Events events, Toolchain toolchain, Formats formats) {
        return new Shrink(events, toolchain, formats);
    }
}
