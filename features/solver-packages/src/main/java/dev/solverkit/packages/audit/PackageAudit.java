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
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The audit of one package that has been read: first the validators, then the checker, and then the submissions. */
final class PackageAudit {
    private final String name;
    private final PackageContents contents;
    private final boolean canBeExported;
    private final Problem problem;
    private final AuditOptions options;
    private final Toolchain toolchain;
    private final List<PackageProgram> submissions;
    private final List<PackageContents.Validator> inputValidators;
    private final List<PackageContents.Validator> answerValidators;

    PackageAudit(
            String name, PackageContents contents, boolean canBeExported, AuditOptions options, Toolchain toolchain) {
        this.toolchain = toolchain;
        this.name = name;
        this.canBeExported = canBeExported;
        this.contents = contents;
        this.options = options;
        problem = contents.problem();
        submissions = contents.solutions().submissions().stream()
                .map(PackageContents.Submission::program)
                .filter(program -> options.wants(program.name()))
                .toList();
        inputValidators = wanted(contents.inputs().validators());
        answerValidators = wanted(contents.answers().validators());
    }

    /** Runs the audit. The report starts with the given findings. */
    AuditReport run(List<Finding> known, Optional<StatementAudit> statement, AuditListener listener)
            throws IOException {
        if (!options.only().isEmpty()
                && submissions.isEmpty()
                && inputValidators.isEmpty()
                && answerValidators.isEmpty()) {
            throw new UsageException(
                    "the pattern " + String.join(" ", options.only()) + " matches no submission and no validator");
        }
        List<String> cases =
                problem.tests().cases().stream().map(TestCase::name).toList();
        AuditState state = new AuditState(start(cases), contents.answers().made(), listener);
        state.add(Stream.of(known, contents.findings(), skippedParts())
                .flatMap(List::stream)
                .toList());
        ResultCache cache = new ResultCache(toolchain, options.fresh());
        Optional<BuiltProblem> judging = buildProblem(state);
        try (BuiltProblem builtProblem =
                        judging.isPresent() ? judging.get() : new BuiltProblem(Problem.UNSTATED, toolchain);
                ParallelMap pool = new ParallelMap(options.jobs()
                        .orElseGet(() -> Conditions.defaultJobs(
                                problem.rules().limitsInForce(),
                                toolchain.platform().processes().isMeasured())))) {
            ValidatorAudit validators = new ValidatorAudit(contents, new ValidatorRuns(builtProblem, cache), pool);
            ValidatorAudit.Inputs inputs = validators.ofInputs(inputValidators);
            Set<String> invalid = inputs.invalid();
            state.noteInvalid(invalid);
            state.add(inputs.findings());
            state.add(validators.ofAnswers(answerValidators, invalid));
            if (statement.isPresent()) {
                state.add(statement.get().run(inputValidators, validators.runs(), pool));
            }
            if (judging.isEmpty()) {
                return state.report(Optional.empty());
            }
            // If every input is rejected, the validator is more likely wrong than the inputs, so all the cases still
            // run.
            boolean rejectsAll = invalid.containsAll(cases);
            List<TestCase> legal = problem.tests().cases().stream()
                    .filter(test -> rejectsAll || !invalid.contains(test.name()))
                    .toList();
            try (CheckerAudit checker = new CheckerAudit(contents, builtProblem)) {
                return state.report(
                        new SubmissionAudit(contents, options, builtProblem, checker, pool, state).run(legal, cache));
            }
        }
    }

    private List<PackageContents.Validator> wanted(List<PackageContents.Validator> all) {
        return all.stream()
                .filter(validator -> options.wants(validator.program().name()))
                .toList();
    }

    private AuditStarted start(List<String> cases) {
        List<String> trusted = Stream.of(
                        contents.judging().programs().stream(),
                        Stream.concat(inputValidators.stream(), answerValidators.stream())
                                .map(PackageContents.Validator::program),
                        contents.inputs().generators().stream())
                .flatMap(programs -> programs.filter(
                                program -> program.runnable().isPresent())
                        .map(PackageProgram::name))
                .distinct()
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

    private List<Finding> skippedParts() {
        List<Finding> findings = new ArrayList<>();
        Stream.concat(contents.judging().programs().stream(), submissions.stream())
                .filter(program -> program.runnable().isEmpty())
                .forEach(program ->
                        findings.add(Finding.of(Finding.Kind.SKIPPED, program.name(), program.whyMissing())));
        Stream.concat(
                        contents.solutions().submissions().stream().map(PackageContents.Submission::program),
                        Stream.concat(contents.inputs().validators().stream(), contents.answers().validators().stream())
                                .map(PackageContents.Validator::program))
                .filter(program -> !options.wants(program.name()))
                .forEach(program ->
                        findings.add(Finding.of(Finding.Kind.LEFT_OUT, program.name(), "it was not selected")));
        if (contents.inputs().validators().isEmpty()) {
            Finding lack = Finding.warning(name, "it has no input validator");
            findings.add(canBeExported ? lack.stoppingExport() : lack);
        }
        if (contents.solutions().submissions().stream()
                .flatMap(submission -> submission.expectations().stream())
                .noneMatch(rule -> rule.permitted().equals(Set.of(Verdict.AC)))) {
            findings.add(Finding.of(
                    Finding.Kind.SKIPPED,
                    name,
                    "it has no accepted submission, so nothing shows that its answers are right"));
        }
        return findings;
    }

    /**
     * Builds the checker and the interactor. Returns none if one is missing or fails to build, so that nothing can be
     * judged.
     */
    private Optional<BuiltProblem> buildProblem(AuditState state) throws IOException {
        try {
            return contents.judging().programs().stream()
                            .allMatch(program -> program.runnable().isPresent())
                    ? Optional.of(new BuiltProblem(problem, toolchain))
                    : Optional.empty();
        } catch (NoVerdictException e) {
            state.add(List.of(Finding.failure(e.program().isEmpty() ? name : e.program(), e)));
            return Optional.empty();
        }
    }
}
