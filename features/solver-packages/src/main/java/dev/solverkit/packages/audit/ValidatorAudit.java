package dev.solverkit.packages.audit;

import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the validators. Each must accept every input or answer, and one must reject each of those that are meant to be invalid. */
record ValidatorAudit(Contents contents, ValidatorRuns runs, ParallelMap pool) {
    /** The cases with an invalid input, and what the jury is told. */
    record Inputs(Set<String> invalid, List<Finding> findings) {}

    /** Takes those of the package's validators that are to run. */
    Inputs ofInputs(List<Contents.Validator> validators) throws IOException {
        List<TestCase> valid = Stream.of(
                        contents.problem().tests().cases(), contents.answers().invalid(), casesOfOutputs())
                .flatMap(List::stream)
                .toList();
        List<ValidatorRuns.Rejections> all = ask(validators, valid, contents.invalidInputs(), false);
        List<Finding> findings = new ArrayList<>();
        all.forEach(one -> findings.addAll(one.against(valid, "input")));
        boolean isWhole = isWhole(all, contents.validators());
        if (isWhole && !all.isEmpty() && all.stream().allMatch(ValidatorRuns.Rejections::acceptsJunk)) {
            findings.add(Finding.warning(
                    all.get(0).validator(),
                    "it accepts junk as an input" + (all.size() > 1 ? ", as every other validator does" : "")));
        }
        if (!validators.isEmpty() || contents.validators().isEmpty()) {
            accepted(contents.invalidInputs(), all)
                    .forEach(name -> findings.add(
                            isWhole
                                    ? new Finding(
                                            Finding.Kind.UNEXPECTED,
                                            name,
                                            "every input validator accepts it",
                                            List.of(),
                                            "input*_validators")
                                    : notRejected(name)));
        }
        Set<String> invalid = valid.stream()
                .map(TestCase::name)
                .filter(name -> all.stream().anyMatch(one -> one.byCase().containsKey(name)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return new Inputs(invalid, findings);
    }

    /** An answer to an invalid input is of no interest. */
    List<Finding> ofAnswers(List<Contents.Validator> validators, Set<String> invalidInputs) throws IOException {
        Predicate<TestCase> isAnswered = test -> test.answer().isPresent() && !invalidInputs.contains(test.name());
        List<TestCase> valid = Stream.concat(contents.problem().tests().cases().stream(), casesOfOutputs().stream())
                .filter(isAnswered)
                .toList();
        List<TestCase> invalid =
                contents.answers().invalid().stream().filter(isAnswered).toList();
        List<ValidatorRuns.Rejections> all = ask(validators, valid, invalid, true);
        List<Finding> findings = new ArrayList<>();
        all.forEach(one -> findings.addAll(one.against(valid, "answer")));
        if (!validators.isEmpty() || contents.answers().validators().isEmpty()) {
            // BAPCtools would also let the checker reject one, with flags of its own.
            boolean isWhole = isWhole(all, contents.answers().validators())
                    && contents.judges().isEmpty();
            accepted(invalid, all)
                    .forEach(name -> findings.add(
                            isWhole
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
            List<Contents.Validator> validators, List<TestCase> valid, List<TestCase> invalid, boolean readsAnswers)
            throws IOException {
        List<TestCase> cases = Stream.concat(valid.stream(), invalid.stream()).toList();
        return pool.map(validators, validator -> runs.ask(validator, cases, readsAnswers));
    }

    private List<TestCase> casesOfOutputs() {
        return contents.outputs().stream()
                .map(Contents.Output::test)
                .filter(test -> test.name().contains("valid_output"))
                .toList();
    }

    private static boolean isWhole(List<ValidatorRuns.Rejections> asked, List<Contents.Validator> all) {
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
