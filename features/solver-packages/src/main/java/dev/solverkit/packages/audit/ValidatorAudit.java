package dev.solverkit.packages.audit;

import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks the inputs and answers with the validators. Every validator must accept each ordinary file, and some validator
 * must reject each file that is meant to be invalid.
 */
record ValidatorAudit(PackageContents contents, ValidatorRuns runs, ParallelMap pool) {
    /** The names of the cases whose inputs are invalid, and the findings about them. */
    record Inputs(Set<String> invalid, List<Finding> findings) {}

    /** Runs the selected input validators. */
    Inputs ofInputs(List<PackageContents.Validator> validators) throws IOException {
        List<TestCase> valid = Stream.of(
                        contents.problem().tests().cases(),
                        contents.answers().invalid(),
                        contents.inputs().valid())
                .flatMap(List::stream)
                .toList();
        List<ValidatorRuns.Rejections> all =
                ask(validators, valid, contents.inputs().invalid(), false);
        List<Finding> findings = new ArrayList<>();
        all.forEach(one -> findings.addAll(one.against(valid, "input")));
        boolean isComplete = isComplete(all, contents.inputs().validators());
        if (isComplete && !all.isEmpty() && all.stream().allMatch(ValidatorRuns.Rejections::acceptsJunk)) {
            findings.add(Finding.warning(
                    all.get(0).validator(),
                    "it accepts junk as an input" + (all.size() > 1 ? ", as every other validator does" : "")));
        }
        if (!validators.isEmpty() || contents.inputs().validators().isEmpty()) {
            accepted(contents.inputs().invalid(), all)
                    .forEach(name -> findings.add(
                            isComplete
                                    ? new Finding(
                                            Finding.Kind.UNEXPECTED,
                                            name,
                                            "every input validator accepts it",
                                            List.of(),
                                            all.size() == 1 ? all.get(0).validator() : "input*_validators")
                                    : notRejected(name)));
        }
        Set<String> invalid = valid.stream()
                .map(TestCase::name)
                .filter(name -> all.stream().anyMatch(one -> one.byCase().containsKey(name)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return new Inputs(invalid, findings);
    }

    /** Runs the selected answer validators, but not on the cases whose inputs are invalid. */
    List<Finding> ofAnswers(List<PackageContents.Validator> validators, Set<String> invalidInputs) throws IOException {
        Predicate<TestCase> isAnswered = test -> test.answer().isPresent() && !invalidInputs.contains(test.name());
        List<TestCase> valid = Stream.concat(
                        contents.problem().tests().cases().stream(), contents.inputs().valid().stream())
                .filter(isAnswered)
                .toList();
        List<TestCase> invalid =
                contents.answers().invalid().stream().filter(isAnswered).toList();
        List<ValidatorRuns.Rejections> all = ask(validators, valid, invalid, true);
        List<Finding> findings = new ArrayList<>();
        all.forEach(one -> findings.addAll(one.against(valid, "answer")));
        if (!validators.isEmpty() || contents.answers().validators().isEmpty()) {
            // BAPCtools also lets the checker reject an invalid answer, with special flags. We cannot, so the check is
            // then incomplete.
            boolean isComplete = isComplete(all, contents.answers().validators())
                    && contents.judging().programs().isEmpty();
            accepted(invalid, all)
                    .forEach(name -> findings.add(
                            isComplete
                                    ? new Finding(
                                            Finding.Kind.UNEXPECTED,
                                            name,
                                            "every answer validator accepts it",
                                            List.of(),
                                            "answer_validators")
                                    : notRejected(name)));
        }
        return findings;
    }

    private List<ValidatorRuns.Rejections> ask(
            List<PackageContents.Validator> validators,
            List<TestCase> valid,
            List<TestCase> invalid,
            boolean readsAnswers)
            throws IOException {
        List<TestCase> cases = Stream.concat(valid.stream(), invalid.stream()).toList();
        return pool.map(validators, validator -> runs.ask(validator, cases, readsAnswers));
    }

    private static boolean isComplete(List<ValidatorRuns.Rejections> asked, List<PackageContents.Validator> all) {
        return asked.size() == all.size()
                && asked.stream().allMatch(one -> one.failure().isEmpty());
    }

    private static Stream<String> accepted(List<TestCase> cases, List<ValidatorRuns.Rejections> all) {
        return cases.stream()
                .map(TestCase::name)
                .filter(name -> all.stream().noneMatch(one -> one.byCase().containsKey(name)));
    }

    private static Finding notRejected(String name) {
        return Finding.of(Finding.Kind.SKIPPED, name, "none of the validators that ran rejects it");
    }
}
