package dev.solverkit.cli;

import dev.solverkit.core.Event;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.CaseJudged;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.stress.StressProgress;

/** Shows the progress of judging: a bar on a terminal, and the narrator's lines unless the output is JSON. */
public final class Progress extends Listener.Adapter {
    private static final int BAR_WIDTH = 30;

    private final Terminal terminal;
    private final Narrator narrator;

    public Progress(Terminal terminal, boolean narrates, boolean namesEveryCase) {
        this.terminal = terminal;
        narrator = new Narrator(namesEveryCase, narrates ? terminal::print : line -> {});
    }

    @Override
    public void accept(Event event) {
        narrator.accept(event);
        super.accept(event);
    }

    @Override
    public void caseJudged(CaseJudged event) {
        draw((double) event.done() / event.total(), event.done());
    }

    @Override
    public void shrinkStarted(ShrinkStarted event) {
        terminal.status("shrinking");
    }

    @Override
    public void stressProgressed(StressProgress event) {
        if (event.shrinking()) {
            terminal.status("case " + event.cases() + " failed; shrinking it");
        } else {
            draw(event.share(), event.cases());
        }
    }

    /** Returns a bar that is filled to a share from 0 to 1, with some words after it. */
    public static String bar(double share, String words) {
        int filled = (int) (Math.min(1, share) * BAR_WIDTH);
        return "[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + words;
    }

    private void draw(double share, long cases) {
        terminal.progress(() -> bar(share, Text.count(cases, "case")));
    }
}
