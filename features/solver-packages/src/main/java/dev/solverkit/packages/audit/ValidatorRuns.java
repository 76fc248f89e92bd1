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
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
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

/** Runs a validator on inputs or answers. A file that it has accepted before is not checked again. */
record ValidatorRuns(BuiltProblem problem, ResultCache cache) {
    /**
     * An input that no validator should accept. It has control characters, since any line of text is a legal input of
     * some problem.
     */
    private static final String JUNK = "\u0001this is no input 7@#\u007F\n\u0002\n";

    private static final CaseResult ACCEPTED = CaseResult.notRun("", Verdict.AC, "");

    /**
     * What one validator rejected.
     *
     * @param byCase the reasons, by the name of each rejected case
     * @param failure why the validator could not be run
     */
    record Rejections(
            String validator, Map<String, List<String>> byCase, boolean acceptsJunk, Optional<Finding> failure) {
        private static Rejections of(Finding failure) {
            return new Rejections(failure.subject(), Map.of(), false, Optional.of(failure));
        }

        /**
         * Returns a finding for each of the cases that the validator rejected, or one about the validator if it
         * rejected them all.
         *
         * @param what "input" or "answer"
         */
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

    Rejections ask(PackageContents.Validator validator, List<TestCase> cases, boolean readsAnswers) throws IOException {
        PackageProgram program = validator.program();
        if (program.runnable().isEmpty()) {
            return Rejections.of(Finding.of(Finding.Kind.SKIPPED, program.name(), program.whyMissing()));
        }
        try {
            Build.Built built =
                    problem.builder().build(program.runnable().get()).orNoVerdict("the validator");
            return ask(validator, built, cases, readsAnswers);
        } catch (NoVerdictException e) {
            return Rejections.of(Finding.failure(program.name(), e));
        } catch (UsageException e) {
            return Rejections.of(Finding.fault(
                    program.name(), problem.builder().toolchain().advisor().describe(e)));
        }
    }

    private Rejections ask(
            PackageContents.Validator validator, Build.Built built, List<TestCase> cases, boolean readsAnswers)
            throws IOException {
        Map<String, List<String>> byCase = new HashMap<>();
        // The reasons for each distinct file, which are empty if it is valid.
        Map<String, List<String>> seen = new HashMap<>();
        CachedResults cached =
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
                    // Judging hits the same fault, and reports it.
                    continue;
                }
                List<String> arguments = new ArrayList<>(validator.arguments().apply(test.name()));
                String key = Fingerprint.ofValues(
                        Fingerprint.of(readsAnswers ? List.of(input::open, read::open) : List.of(input::open)),
                        Fingerprint.ofValues(arguments.toArray()));
                if (!seen.containsKey(key) && cached.find(key).isEmpty()) {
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
                        cached.keep(key, ACCEPTED);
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
            return new Rejections(validator.program().name(), byCase, acceptsJunk, Optional.empty());
        }
    }

    private static List<String> reasons(Execution run, PackageContents.Validator validator) throws IOException {
        String how = run.failed()
                ? "it " + run.message()
                : "it ended with exit code 0, and " + Collections.max(validator.valid()) + " means valid";
        String said = run.detail() + "\n" + Text.clip(run.output().text(), 300);
        return Stream.concat(Stream.of(how), said.strip().lines()).toList();
    }
}
