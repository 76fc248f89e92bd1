package dev.solverkit.maven;

import dev.solverkit.core.Event;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.verify.Fault;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.logging.Log;

/** Logs passing checks as they happen. Failures are kept for the build's last message, which is where people look. */
final class BuildLog extends Listener.Adapter {
    private final Log log;
    private final Narrator narrator = new Narrator(false, this::note);
    private final List<String> section = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    private boolean hasVerdict;

    BuildLog(Log log) {
        this.log = log;
    }

    @Override
    public void accept(Event event) {
        narrator.accept(event);
        super.accept(event);
    }

    @Override
    public void testFinished(TestReport report) {
        hasVerdict |= !report.passed();
        endSection(report.passed());
    }

    @Override
    public void stressFinished(StressReport report) {
        Counterexample found = report.counterexample();
        hasVerdict |= found != null && found.legal();
        endSection(found == null);
    }

    @Override
    public void checkFailed(Fault fault) {
        hasVerdict = true;
        section.clear();
        String message = Text.visibleLines(fault.subject() + ": " + fault.message());
        log.error(message.lines().findFirst().orElse(""));
        failures.add(message);
    }

    /** Tells whether something has failed other than on an input that may be illegal. */
    boolean hasVerdict() {
        return hasVerdict;
    }

    String failures() {
        return String.join("\n", failures);
    }

    private void note(Narrator.Line line) {
        if (section.isEmpty() || line.tone() == Narrator.Tone.GOOD) {
            log.info(line.text());
        }
        section.add(line.text());
    }

    private void endSection(boolean passed) {
        if (!passed) {
            failures.addAll(section);
        }
        section.clear();
    }
}
