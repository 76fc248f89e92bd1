package dev.solverkit.packages.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.OutputChecker;
import dev.solverkit.core.check.Ruling;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.Content;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageProgram;
import dev.solverkit.packages.model.UnusedParts;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Tests the checker on outputs whose verdicts are known, so that a fault of the checker is not blamed on a submission.
 */
final class CheckerAudit implements Closeable {
    private static final int CASES_PROBED = 3;
    private static final String JUNK = "this is no answer 7@#\n";

    private final PackageContents contents;
    private final String name;
    private final OutputChecker checker;
    private final Path files;
    private boolean acceptsJunk;

    CheckerAudit(PackageContents contents, BuiltProblem builtProblem) throws IOException {
        this.contents = contents;
        name = contents.judging().programs().stream()
                .map(PackageProgram::name)
                .findFirst()
                .orElse("the default checker");
        checker = builtProblem.newChecker();
        files = builtProblem.scratch().newFolder();
    }

    String name() {
        return name;
    }

    /** Tells whether the checker can judge an output without running a solution. */
    private boolean isBatch() {
        return contents.problem().rules().protocol().equals(Protocol.BATCH);
    }

    boolean acceptsJunk() {
        return acceptsJunk;
    }

    List<Finding> run() throws IOException {
        List<Finding> findings = new ArrayList<>();
        if (!isBatch()) {
            List<String> untried = contents.judging().outputs().stream()
                    .map(PackageContents.Output::name)
                    .toList();
            UnusedParts.some(name, "not tried, since it needs a solution to talk to", untried)
                    .ifPresent(findings::add);
            return findings;
        }
        for (PackageContents.Output known : contents.judging().outputs()) {
            Ruling ruling = check(known.test(), known.output());
            if (ruling.verdict() != known.expected()) {
                String expected = switch (known.expected()) {
                    case AC -> "be accepted";
                    case WA -> "be rejected";
                    default -> "make it fail";
                };
                findings.add(finding(known.name() + " must " + expected + ", but gets " + ruling.verdict(), ruling));
            }
        }
        TestFile junk = new TestFile(() -> new ByteArrayInputStream(JUNK.getBytes(UTF_8)), true);
        List<TestCase> probed = contents.problem().tests().cases().stream()
                .filter(test -> test.answer().isPresent())
                .limit(CASES_PROBED)
                .toList();
        acceptsJunk = !probed.isEmpty() && !contents.judging().programs().isEmpty();
        Optional<Finding> crash = Optional.empty();
        for (TestCase test : probed) {
            // A checker that gives points may accept anything, and give it no points.
            Ruling ruling = check(test, junk);
            acceptsJunk &= ruling.verdict() == Verdict.AC
                    && ruling.score().isEmpty()
                    && ruling.feedback().share().isEmpty();
            if (ruling.verdict() == Verdict.JE
                    && crash.isEmpty()
                    && check(test, test.answer().orElseThrow()).verdict() != Verdict.JE) {
                crash = Optional.of(new Finding(
                        Finding.Kind.WARNING,
                        name,
                        "it fails on a line of junk as the output of " + test.name()
                                + ", so a malformed output would be a judging error and no WA",
                        linesOf(ruling),
                        ""));
            }
        }
        crash.ifPresent(findings::add);
        if (acceptsJunk) {
            findings.add(finding(
                    "it accepts a line of junk as the output of "
                            + probed.get(0).name(),
                    Ruling.of(Verdict.AC, "", "")));
        }
        return findings;
    }

    /** Returns a finding if the checker rejects a case's own answer. */
    Optional<Finding> rejectsAnswer(TestCase test) throws IOException {
        Optional<Ruling> ruling = isBatch() && test.answer().isPresent()
                ? Optional.of(check(test, test.answer().get()))
                : Optional.empty();
        return ruling.filter(found -> found.verdict() == Verdict.WA)
                .map(found -> finding(
                        "it rejects every submission on " + test.name()
                                + ", and even the case's own answer. Either it or that answer is wrong",
                        found));
    }

    @Override
    public void close() throws IOException {
        checker.close();
    }

    private Finding finding(String message, Ruling ruling) {
        return new Finding(Finding.Kind.UNEXPECTED, name, message, linesOf(ruling), "");
    }

    private static List<String> linesOf(Ruling ruling) {
        return (ruling.message() + "\n" + ruling.detail()).strip().lines().toList();
    }

    private Ruling check(TestCase test, TestFile output) throws IOException {
        Content input;
        Content answer;
        try {
            input = test.input().load(files.resolve("input"));
            answer = test.answer().isPresent() ? test.answer().get().load(files.resolve("answer")) : Content.EMPTY;
        } catch (IOException e) {
            return Ruling.of(Verdict.JE, "cannot read the case: " + Text.reason(e), "");
        }
        return checker.check(input, output.load(files.resolve("output")), answer, test.rule());
    }
}
