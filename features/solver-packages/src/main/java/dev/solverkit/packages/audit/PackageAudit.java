package dev.solverkit.packages.audit;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The audit of one package that has been read. */
final class PackageAudit {
    private final String name;
    private final Contents contents;
    private final Problem problem;
    private final AuditOptions options;
    private final Toolchain toolchain;
    private final List<PackageProgram> submissions;
    private final List<Contents.Validator> ofInputs;
    private final List<Contents.Validator> ofAnswers;

    PackageAudit(String name, Contents contents, AuditOptions options, Toolchain toolchain) {
        this.toolchain = toolchain;
        this.name = name;
        this.contents = contents;
        this.options = options;
        problem = contents.problem();
        submissions = contents.submissions().stream()
                .map(Contents.Submission::part)
                .filter(part -> options.wants(part.name()))
                .toList();
        ofInputs = wanted(contents.validators());
        ofAnswers = wanted(contents.answers().validators());
    }

    /** Takes what is already known about the package. */
    AuditReport run(List<Finding> known, AuditListener listener) throws IOException {
        if (!options.only().isEmpty() && submissions.isEmpty() && ofInputs.isEmpty() && ofAnswers.isEmpty()) {
            throw new UsageException(
                    "the pattern " + String.join(" ", options.only()) + " matches no submission and no validator");
        }
        List<String> cases =
                problem.tests().cases().stream().map(TestCase::name).toList();
        Ledger ledger = new Ledger(start(cases), contents.answers().made(), listener);
        ledger.add(Stream.of(known, contents.findings(), missing())
                .flatMap(List::stream)
                .toList());
        ResultCache cache = new ResultCache(toolchain, options.fresh());
        Optional<BuiltProblem> judging = buildProblem(ledger);
        try (BuiltProblem builtProblem =
                        judging.isPresent() ? judging.get() : new BuiltProblem(Problem.UNSTATED, toolchain);
                ParallelMap pool = new ParallelMap(options.jobs()
                        .orElseGet(() -> Conditions.defaultJobs(
                                problem.rules().limitsInForce(),
                                toolchain.platform().processes().isMeasured())))) {
            ValidatorAudit validators = new ValidatorAudit(contents, new ValidatorRuns(builtProblem, cache), pool);
            ValidatorAudit.Inputs inputs = validators.ofInputs(ofInputs);
            Set<String> invalid = inputs.invalid();
            ledger.noteInvalid(invalid);
            ledger.add(inputs.findings());
            ledger.add(validators.ofAnswers(ofAnswers, invalid));
            if (judging.isEmpty()) {
                return ledger.report(Optional.empty());
            }
            // If a validator rejects them all, it is the one to doubt.
            boolean rejectsAll = invalid.containsAll(cases);
            List<TestCase> legal = problem.tests().cases().stream()
                    .filter(test -> rejectsAll || !invalid.contains(test.name()))
                    .toList();
            try (CheckerAudit checker = new CheckerAudit(contents, builtProblem)) {
                return ledger.report(
                        new SubmissionAudit(contents, options, builtProblem, checker, pool, ledger).run(legal, cache));
            }
        }
    }

    private List<Contents.Validator> wanted(List<Contents.Validator> all) {
        return all.stream()
                .filter(validator -> options.wants(validator.part().name()))
                .toList();
    }

    private AuditStarted start(List<String> cases) {
        List<String> trusted = Stream.of(
                        contents.judges().stream(),
                        Stream.concat(ofInputs.stream(), ofAnswers.stream()).map(Contents.Validator::part),
                        contents.generators().stream())
                .flatMap(parts ->
                        parts.filter(part -> part.program().isPresent()).map(PackageProgram::name))
                .toList();
        return new AuditStarted(
                name,
                contents.format(),
                cases,
                submissions.stream().map(PackageProgram::name).toList(),
                problem.rules().scoring().isPresent(),
                trusted,
                toolchain.platform().confines());
    }

    private List<Finding> missing() {
        List<Finding> findings = new ArrayList<>();
        Stream.concat(contents.judges().stream(), submissions.stream())
                .filter(part -> part.program().isEmpty())
                .forEach(part -> findings.add(Finding.of(Finding.Kind.SKIPPED, part.name(), part.lack())));
        Stream.concat(
                        contents.submissions().stream().map(Contents.Submission::part),
                        Stream.concat(contents.validators().stream(), contents.answers().validators().stream())
                                .map(Contents.Validator::part))
                .filter(part -> !options.wants(part.name()))
                .forEach(part -> findings.add(Finding.of(Finding.Kind.LEFT_OUT, part.name(), "it was not selected")));
        if (contents.validators().isEmpty()) {
            findings.add(Finding.of(Finding.Kind.WARNING, name, "it has no input validator"));
        }
        if (contents.submissions().stream()
                .flatMap(submission -> submission.expectations().stream())
                .noneMatch(rule -> rule.permitted().equals(Set.of(Verdict.AC)))) {
            findings.add(Finding.of(
                    Finding.Kind.SKIPPED,
                    name,
                    "it has no accepted submission, so nothing shows that its answers are right"));
        }
        return findings;
    }

    /** Returns none if nothing can be judged. */
    private Optional<BuiltProblem> buildProblem(Ledger ledger) throws IOException {
        try {
            return contents.judges().stream().allMatch(part -> part.program().isPresent())
                    ? Optional.of(new BuiltProblem(problem, toolchain))
                    : Optional.empty();
        } catch (NoVerdictException e) {
            ledger.add(List.of(Finding.failure(e.program().isEmpty() ? name : e.program(), e)));
            return Optional.empty();
        }
    }
}
