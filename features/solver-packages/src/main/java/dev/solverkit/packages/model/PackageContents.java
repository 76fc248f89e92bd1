package dev.solverkit.packages.model;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Everything in a package that an audit can check.
 *
 * @param format the name of the format, for people
 * @param findings what reading the package showed: its faults, and the files that will not be read or run
 */
public record PackageContents(
        String format,
        Problem problem,
        Judging judging,
        Inputs inputs,
        Answers answers,
        Solutions solutions,
        List<Finding> findings) {

    /**
     * How outputs are judged.
     *
     * @param programs the checker, the interactor and the grader, without which nothing can be judged
     * @param outputs outputs whose verdicts are known, with which the checker is tested
     */
    public record Judging(List<PackageProgram> programs, List<Output> outputs) {}

    /**
     * How the inputs are made and validated.
     *
     * @param generators the programs that generated tests for this audit
     * @param invalid the cases whose inputs some validator must reject
     * @param valid the cases that only test the validators, each of which must accept their inputs
     */
    public record Inputs(
            List<PackageProgram> generators,
            List<Validator> validators,
            List<TestCase> invalid,
            List<TestCase> valid) {}

    /**
     * The submissions, and how their times must relate to the time limit.
     *
     * @param banOnWritingFiles the setting by which a submission may write no file, if there is one
     */
    public record Solutions(List<Submission> submissions, Timing timing, Optional<String> banOnWritingFiles) {
        public Solutions(List<Submission> submissions, Timing timing) {
            this(submissions, timing, Optional.empty());
        }
    }

    /**
     * A validator of inputs, or of answers.
     *
     * @param arguments gives the validator's arguments for the name of a case
     * @param valid the exit codes that mean "valid"
     */
    public record Validator(PackageProgram program, Function<String, List<String>> arguments, Set<Integer> valid) {}

    /**
     * How the answers are made and validated.
     *
     * @param validators each reads an answer, and gets the input's file as its first argument
     * @param invalid the cases whose answers some validator must reject
     * @param made how many missing answers each solution generated, by the solution's name
     * @param unwritten the generated answers that can be saved beside their inputs, by the paths that they would have
     */
    public record Answers(
            List<Validator> validators,
            List<TestCase> invalid,
            Map<String, Integer> made,
            Map<Path, ByteSource> unwritten) {
        public static final Answers NONE = new Answers(List.of(), List.of(), Map.of(), Map.of());
    }

    /** An output on which the checker must give a certain verdict: AC, WA, or JE for its own failure. The name is that of its file. */
    public record Output(String name, TestCase test, TestFile output, Verdict expected) {}

    /** Returns the validators and accepted solutions, for a search such as {@code stress}. */
    public static Jury jury(List<Validator> validators, List<Submission> submissions) {
        List<PackageProgram> accepted = submissions.stream()
                .filter(Submission::isAccepted)
                .map(Submission::program)
                .toList();
        return new Jury(
                validators.stream()
                        .flatMap(validator -> validator.program().runnable().stream()
                                .map(runnable ->
                                        new Jury.InputValidator(runnable, validator.arguments(), validator.valid())))
                        .toList(),
                accepted.stream()
                        .flatMap(program -> program.runnable().stream())
                        .toList(),
                Stream.concat(validators.stream().map(Validator::program), accepted.stream())
                        .filter(program -> program.runnable().isEmpty())
                        .map(program -> program.name() + ": " + program.whyMissing())
                        .toList());
    }

    /**
     * A solution, and what is expected of it.
     *
     * @param endsAtTimeout whether to skip the remaining cases after a clear timeout
     */
    public record Submission(PackageProgram program, List<Expectation> expectations, boolean endsAtTimeout) {
        /** Tells whether the solution must pass every case. */
        public boolean isAccepted() {
            return expectations.stream()
                    .anyMatch(expected ->
                            expected.scope().isEmpty() && expected.permitted().equals(Set.of(Verdict.AC)));
        }
    }

    /**
     * How the time limit must relate to the submissions' times.
     *
     * @param acceptedFactor the limit is at least this many times the slowest run that must pass
     * @param tooSlowFactor a submission that must be too slow takes at least this many times the limit
     * @param stepMillis a derived limit is a multiple of this
     * @param isStrict whether it is a fault, and not a warning, if no derived limit satisfies both factors
     */
    public record Timing(double acceptedFactor, double tooSlowFactor, long stepMillis, boolean isStrict) {
        /** The factors for a format that states none. */
        public static final Timing USUAL = new Timing(2, 1.5, 1000, false);

        public long limitFor(long slowestMillis) {
            return Math.max(1, (long) Math.ceil(slowestMillis * acceptedFactor / stepMillis)) * stepMillis;
        }
    }
}
