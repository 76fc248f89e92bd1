package dev.solverkit.packages.audit;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.ThreadPool;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs the input validators: each must accept every input, and one must reject each of those that are meant to be invalid. */
final class InputAudit {
    /** It has control characters, since any line of text is a legal input of some problem. */
    private static final String JUNK = "\u0001this is no input 7@#\u007F\n\u0002\n";

    private final Contents contents;
    private final BuiltProblem builtProblem;
    private final List<TestCase> valid;

    /** How a validator rejected each input that it did, by the name of the case, or else why it could not be asked. */
    private record Rejections(
            Contents.Validator validator,
            Map<String, List<String>> byCase,
            boolean acceptsJunk,
            Optional<Finding> failure) {}

    /** The cases with an invalid input, and what the jury is told. */
    record Result(Set<String> invalid, List<Finding> findings) {}

    InputAudit(Contents contents, BuiltProblem builtProblem) {
        this.contents = contents;
        this.builtProblem = builtProblem;
        valid = Stream.concat(
                        contents.problem().tests().cases().stream(),
                        contents.outputs().stream()
                                .map(Contents.Output::test)
                                .filter(test -> test.name().contains("valid_output")))
                .toList();
    }

    Result run(List<Contents.Validator> validators, ThreadPool pool) throws IOException {
        List<Rejections> all = pool.map(validators, this::ask);
        Set<String> invalid = new LinkedHashSet<>();
        List<Finding> findings = new ArrayList<>();
        for (Rejections one : all) {
            String name = one.validator().part().name();
            one.failure().ifPresent(findings::add);
            List<String> rejected = valid.stream()
                    .map(TestCase::name)
                    .filter(one.byCase()::containsKey)
                    .toList();
            if (rejected.size() == valid.size() && valid.size() > 1) {
                findings.add(new Finding(
                        Finding.Kind.UNEXPECTED,
                        name,
                        "it rejects every input, so it may be broken",
                        one.byCase().getOrDefault(rejected.get(0), List.of()),
                        name));
            } else {
                rejected.forEach(input -> findings.add(new Finding(
                        Finding.Kind.UNEXPECTED,
                        input,
                        "the input is invalid, says " + name,
                        one.byCase().getOrDefault(input, List.of()),
                        name)));
            }
            invalid.addAll(rejected);
        }
        boolean isWhole = validators.size() == contents.validators().size()
                && all.stream().allMatch(one -> one.failure().isEmpty());
        if (isWhole && !all.isEmpty() && all.stream().allMatch(Rejections::acceptsJunk)) {
            findings.add(Finding.warning(
                    validators.get(0).part().name(),
                    "it accepts junk as an input" + (all.size() > 1 ? ", as every other validator does" : "")));
        }
        for (TestCase test : validators.isEmpty() && !contents.validators().isEmpty()
                ? List.<TestCase>of()
                : contents.invalidInputs()) {
            if (all.stream().noneMatch(one -> one.byCase().containsKey(test.name()))) {
                findings.add(
                        isWhole
                                ? new Finding(
                                        Finding.Kind.UNEXPECTED,
                                        test.name(),
                                        "every input validator accepts it",
                                        List.of(),
                                        "input*_validators")
                                : Finding.of(
                                        Finding.Kind.SKIPPED,
                                        test.name(),
                                        "none of the validators that ran rejects it"));
            }
        }
        return new Result(invalid, findings);
    }

    private Rejections ask(Contents.Validator validator) throws IOException {
        PackageProgram part = validator.part();
        if (part.program().isEmpty()) {
            return new Rejections(
                    validator,
                    Map.of(),
                    false,
                    Optional.of(Finding.of(Finding.Kind.SKIPPED, part.name(), part.lack())));
        }
        Map<String, List<String>> byCase = new HashMap<>();
        // Why each different input was rejected, which is nothing if it is valid.
        Map<List<Object>, List<String>> known = new HashMap<>();
        Path spare = builtProblem.scratch().newFolder().resolve("input");
        try (Runner runner = builtProblem
                .builder()
                .build(part.program().get())
                .orNoVerdict("the validator")
                .open(
                        RunOptions.of(builtProblem.helperLimits()).with(Purpose.suite(valid.size())),
                        builtProblem.scratch())) {
            for (TestCase test : Stream.concat(valid.stream(), contents.invalidInputs().stream())
                    .toList()) {
                Content input;
                try {
                    input = test.input().load(spare);
                } catch (IOException e) {
                    // Judging meets the same fault, and words it.
                    continue;
                }
                List<String> arguments = validator.arguments().apply(test.name());
                List<Object> key = List.of(Fingerprint.of(List.of(input::open)), arguments);
                if (!known.containsKey(key)) {
                    Execution run = runner.attempt(
                            input,
                            arguments,
                            ended -> ended,
                            ended -> validator.valid().contains(ended.exitCode()));
                    known.put(key, validator.valid().contains(run.exitCode()) ? List.of() : reasons(run, validator));
                }
                List<String> reasons = requireNonNull(known.get(key));
                if (!reasons.isEmpty()) {
                    byCase.put(test.name(), reasons);
                }
            }
            Execution onJunk = runner.run(
                    Spool.of(JUNK, spare),
                    validator.arguments().apply(valid.get(0).name()));
            return new Rejections(validator, byCase, validator.valid().contains(onJunk.exitCode()), Optional.empty());
        } catch (NoVerdictException e) {
            return new Rejections(validator, Map.of(), false, Optional.of(Finding.failure(part.name(), e)));
        } catch (UsageException e) {
            String message = builtProblem.builder().toolchain().advisor().words(e);
            return new Rejections(validator, Map.of(), false, Optional.of(Finding.fault(part.name(), message)));
        }
    }

    private static List<String> reasons(Execution run, Contents.Validator validator) throws IOException {
        String how = run.failed()
                ? "it " + run.message()
                : "it ended with exit code 0, and " + Collections.max(validator.valid()) + " means valid";
        String said = run.detail() + "\n" + Text.clip(run.output().text(), 300);
        return Stream.concat(Stream.of(how), said.strip().lines()).toList();
    }
}
