package dev.solverkit.maven;

import dev.solverkit.core.Event;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.verify.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.maven.plugin.logging.Log;

/** Logs what passes as it happens. What fails is kept for the build's last message, which is where people look. */
final class BuildLog implements Consumer<Event> {
    private final Log log;
    private final Narrator narrator = new Narrator(false);
    private final List<String> section = new ArrayList<>();
    private final List<String> failures = new ArrayList<>();

    BuildLog(Log log) {
        this.log = log;
    }

    @Override
    public void accept(Event event) {
        for (Narrator.Line line : narrator.tell(event)) {
            if (section.isEmpty() || line.tone() == Narrator.Tone.GOOD) {
                log.info(line.text());
            }
            section.add(line.text());
        }
        if (event instanceof TestReport report) {
            endSection(report.passed());
        } else if (event instanceof StressReport report) {
            endSection(report.counterexample() == null);
        } else if (event instanceof Fault fault) {
            section.clear();
            String message = Text.visibleLines(fault.subject() + ": " + fault.message());
            log.error(message.lines().findFirst().orElse(""));
            failures.add(message);
        }
    }

    String failures() {
        return String.join("\n", failures);
    }

    private void endSection(boolean passed) {
        if (!passed) {
            failures.addAll(section);
        }
        section.clear();
    }
}
