package dev.solverkit.runner.console;

import dev.solverkit.core.Event;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.CaseJudged;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.stress.StressProgress;
import java.util.function.Consumer;

/** Shows judging as it goes: a bar on a terminal, and the narrator's lines unless the result is to be JSON. */
public final class Progress implements Consumer<Event> {
    private static final int BAR_WIDTH = 30;

    private final Terminal terminal;
    private final boolean narrates;
    private final Narrator narrator;

    public Progress(Terminal terminal, boolean narrates, boolean namesEveryCase) {
        this.terminal = terminal;
        this.narrates = narrates;
        narrator = new Narrator(namesEveryCase);
    }

    @Override
    public void accept(Event event) {
        if (narrates) {
            narrator.tell(event).forEach(terminal::print);
        }
        if (event instanceof CaseJudged judged) {
            draw((double) judged.done() / judged.total(), judged.done());
        } else if (event instanceof ShrinkStarted) {
            terminal.status("shrinking");
        } else if (event instanceof StressProgress progress && progress.shrinking()) {
            terminal.status("case " + progress.cases() + " failed; shrinking it");
        } else if (event instanceof StressProgress progress) {
            draw(progress.share(), progress.cases());
        }
    }

    private void draw(double share, long cases) {
        terminal.progress(() -> bar(share, Text.count(cases, "case")));
    }

    /** Returns a bar that is so full, from 0 to 1, with some words after it. */
    public static String bar(double share, String words) {
        int filled = (int) (Math.min(1, share) * BAR_WIDTH);
        return "[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + words;
    }
}
