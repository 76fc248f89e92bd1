package dev.solverkit.reports;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.report.Xml;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.core.verify.PackageVerified;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** Collects reports, and writes them in the format that CI servers read. */
public final class JUnitXml extends Listener.Adapter {
    private static final String PASSED = "";

    /** The tag is "failure", "error", "skipped" or {@link #PASSED}. */
    private record Entry(String name, long millis, String tag, String type, String message, List<String> detail) {}

    private final UserFile file;
    private final Map<String, List<Entry>> suites = new LinkedHashMap<>();

    /**
     * Starts a report, which {@link #write} puts into the file. An earlier report in that file is at once replaced by
     * an error entry.
     */
    public JUnitXml(Path path) {
        Entry unfinished = new Entry("run", 0, "error", "no verdict", Overview.UNFINISHED, List.of());
        file = Xml.file(path);
        // A CI server reads the file even after a write has failed, so the earlier report is not restored.
        try (file) {
            file.markUnfinished(document(Map.of("SolverKit", List.of(unfinished)))::print);
        }
    }

    @Override
    public void checkFailed(Fault fault) {
        add(fault.subject(), new Entry(fault.check(), 0, "failure", fault.check(), fault.message(), List.of()));
    }

    @Override
    public void packageVerified(PackageVerified report) {
        for (PackageVerified.Check check : report.checks()) {
            String tag = switch (check.status()) {
                case PASSED -> PASSED;
                case FAILED -> "failure";
                case SKIPPED -> "skipped";
            };
            add(
                    report.name(),
                    new Entry(check.subject(), check.millis(), tag, "unexpected", check.message(), check.detail()));
        }
    }

    public void write() {
        file.write(document(suites)::print);
    }

    private static Xml.Body document(Map<String, List<Entry>> suites) {
        return xml -> {
            List<Entry> all = suites.values().stream().flatMap(List::stream).toList();
            // Jenkins's xUnit plugin refuses a report that counts the skipped cases here.
            start(xml, "testsuites", "SolverKit", all, "failures", "errors");
            for (Map.Entry<String, List<Entry>> suite : suites.entrySet()) {
                start(xml, "testsuite", suite.getKey(), suite.getValue(), "failures", "errors", "skipped");
                for (Entry entry : suite.getValue()) {
                    write(xml, suite.getKey(), entry);
                }
                xml.end();
            }
        };
    }

    @Override
    public void testFinished(TestReport report) {
        String suite = report.subject().name();
        report.cases()
                .forEach(result -> add(suite, entry(result.name(), result.millis(), result, report.allows(result))));
        report.notRun().forEach(name -> add(suite, new Entry(name, 0, "skipped", "", "not run", List.of())));
        if (report.expected() != Verdict.AC && !report.has(report.expected())) {
            checkFailed(new Fault(suite, "expected verdict", "no case got " + report.expected()));
        }
    }

    @Override
    public void stressFinished(StressReport report) {
        Counterexample found = report.counterexample();
        CaseResult result = found != null ? found.inFull() : CaseResult.notRun("", Verdict.AC, "");
        if (found != null && !found.legal()) {
            List<String> detail = Stream.concat(
                            result.excerptLines().stream(), CounterexampleText.doubtLines(found).stream())
                    .toList();
            add(
                    report.subject().name(),
                    new Entry(
                            "stress with seed " + report.seed(),
                            report.millis(),
                            "error",
                            "no verdict",
                            result.message(),
                            detail));
            return;
        }
        add(
                report.subject().name(),
                entry("stress with seed " + report.seed(), report.millis(), result, found == null));
    }

    private void add(String suite, Entry entry) {
        suites.computeIfAbsent(suite, name -> new ArrayList<>()).add(entry);
    }

    private static Entry entry(String name, long millis, CaseResult result, boolean passed) {
        String type = result.verdict().name();
        if (result.verdict() == Verdict.UNCHECKED) {
            return new Entry(name, millis, "skipped", type, result.message(), List.of());
        }
        if (passed) {
            return new Entry(
                    name,
                    millis,
                    PASSED,
                    type,
                    result.verdict() == Verdict.AC ? "" : type + ", as expected: " + result.message(),
                    List.of());
        }
        return new Entry(
                name,
                millis,
                result.verdict() == Verdict.JE ? "error" : "failure",
                type,
                result.message(),
                result.excerptLines());
    }

    private static void start(Xml xml, String element, String name, List<Entry> entries, String... counts)
            throws XMLStreamException {
        List<Object> attributes = new ArrayList<>(List.of("name", name, "tests", entries.size()));
        for (String count : counts) {
            String tag = count.replaceFirst("s$", "");
            attributes.addAll(List.of(
                    count,
                    entries.stream().filter(entry -> entry.tag().equals(tag)).count()));
        }
        attributes.addAll(List.of(
                "time", seconds(entries.stream().mapToLong(Entry::millis).sum())));
        xml.start(element, attributes.toArray());
    }

    private static void write(Xml xml, String suite, Entry entry) throws XMLStreamException {
        xml.start("testcase", "name", entry.name(), "classname", suite, "time", seconds(entry.millis()));
        if (entry.tag().equals("skipped")) {
            xml.start("skipped", "message", entry.message()).end();
        } else if (!entry.tag().equals(PASSED)) {
            // Some servers show only the attribute, and some only the text.
            xml.start(entry.tag(), "type", entry.type(), "message", entry.message())
                    .text(entry.type() + ": " + entry.message() + "\n" + String.join("\n", entry.detail()))
                    .end();
        } else if (!entry.message().isEmpty()) {
            xml.start("system-out").text(entry.message()).end();
        }
        xml.end();
    }

    private static BigDecimal seconds(long millis) {
        return BigDecimal.valueOf(millis, 3);
    }
}
