package dev.solverkit.packages.audit;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Asks validators about inputs, or about answers. What one has accepted before, it is not asked again. */
record ValidatorRuns(BuiltProblem problem, ResultCache cache) {
    /** It has control characters, since any line of text is a legal input of some problem. */
    private static final String JUNK = "\u0001this is no input 7@#\u007F\n\u0002\n";

    private static final CaseResult ACCEPTED = CaseResult.notRun("", Verdict.AC, "");

    /** How a validator rejected each file that it did, by the name of the case, or else why it could not be asked. */
    record Rejections(
            String validator, Map<String, List<String>> byCase, boolean acceptsJunk, Optional<Finding> failure) {
        private static Rejections of(Finding failure) {
            return new Rejections(failure.subject(), Map.of(), false, Optional.of(failure));
        }

        /** Returns a finding for each of some cases that it has rejected, or one for itself if that is all of them. Takes the word for what it has read. */
        List<Finding> against(List<TestCase> cases, String what) {
            List<String> rejected = cases.stream()
                    .map(TestCase::name)
                    .filter(byCase::containsKey)
                    .toList();
            Stream<Finding> faults = rejected.size() == cases.size() && cases.size() > 1
                    ? Stream.of(fault(validator, "it rejects every " + what + ", so it may be broken", rejected.get(0)))
                    : rejected.stream()
                            .map(name -> fault(name, "the " + what + " is invalid, says " + validator, name));
            return Stream.concat(failure.stream(), faults).toList();
        }

        private Finding fault(String subject, String message, String testCase) {
            return new Finding(
                    Finding.Kind.UNEXPECTED, subject, message, byCase.getOrDefault(testCase, List.of()), validator);
        }
    }

    Rejections ask(Contents.Validator validator, List<TestCase> cases, boolean readsAnswers) throws IOException {
        PackageProgram part = validator.part();
        if (part.program().isEmpty()) {
            return Rejections.of(Finding.of(Finding.Kind.SKIPPED, part.name(), part.lack()));
        }
        try {
            Build.Built built = problem.builder().build(part.program().get()).orNoVerdict("the validator");
            return ask(validator, built, cases, readsAnswers);
        } catch (NoVerdictException e) {
            return Rejections.of(Finding.failure(part.name(), e));
        } catch (UsageException e) {
            return Rejections.of(Finding.fault(
                    part.name(), problem.builder().toolchain().advisor().words(e)));
        }
    }

    private Rejections ask(Contents.Validator validator, Build.Built built, List<TestCase> cases, boolean readsAnswers)
            throws IOException {
        Map<String, List<String>> byCase = new HashMap<>();
        // Why each different file was rejected, which is nothing if it is valid.
        Map<String, List<String>> seen = new HashMap<>();
        KnownResults known =
                cache.of(built.identity(), validator.valid().stream().sorted().toList(), problem.helperLimits());
        Path files = problem.scratch().newFolder();
        RunOptions options = RunOptions.of(problem.helperLimits()).with(RunPurpose.suite(cases.size()));
        try (Runner runner =
                built.open(readsAnswers ? options.exchanging(files, Map.of()) : options, problem.scratch())) {
            for (TestCase test : cases) {
                Content input;
                Content read;
                try {
                    input = test.input().load(files.resolve("input"));
                    read = readsAnswers ? test.answer().orElseThrow().load(files.resolve("answer")) : input;
                } catch (IOException e) {
                    // Judging meets the same fault, and words it.
                    continue;
                }
                List<String> arguments = new ArrayList<>(validator.arguments().apply(test.name()));
                String key = Fingerprint.ofValues(
                        Fingerprint.of(readsAnswers ? List.of(input::open, read::open) : List.of(input::open)),
                        Fingerprint.ofValues(arguments.toArray()));
                if (!seen.containsKey(key) && known.find(key).isEmpty()) {
                    arguments.addAll(
                            0,
                            readsAnswers
                                    ? List.of(
                                            input.asFile(files.resolve("input")).toString())
                                    : List.of());
                    Predicate<Execution> isValid = run -> validator.valid().contains(run.exitCode());
                    Execution run = runner.attempt(read, arguments, ended -> ended, isValid);
                    seen.put(key, isValid.test(run) ? List.of() : reasons(run, validator));
                    if (isValid.test(run)
                            && Identity.covers(validator.arguments().apply(test.name()))) {
                        known.keep(key, ACCEPTED);
                    }
                }
                Optional.ofNullable(seen.get(key))
                        .filter(reasons -> !reasons.isEmpty())
                        .ifPresent(reasons -> byCase.put(test.name(), reasons));
            }
            boolean acceptsJunk = !readsAnswers
                    && validator
                            .valid()
                            .contains(runner.run(
                                            Spool.of(JUNK, files.resolve("input")),
                                            validator
                                                    .arguments()
                                                    .apply(cases.get(0).name()))
                                    .exitCode());
            return new Rejections(validator.part().name(), byCase, acceptsJunk, Optional.empty());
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
