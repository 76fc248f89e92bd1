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
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All that there is to check in a package.
 *
 * @param format its name for people
 * @param judges the checker, the interactor and the grader, without which nothing can be judged
 * @param generators the programs that have made tests
 * @param findings what reading it has shown: what is wrong with it as it is written, and what will not be read or run
 */
public record Contents(
        String format,
        Problem problem,
        List<PackageProgram> judges,
        List<PackageProgram> generators,
        List<Validator> validators,
        List<TestCase> invalidInputs,
        Answers answers,
        List<Output> outputs,
        List<Submission> submissions,
        Timing timing,
        List<Finding> findings) {

    /**
     * A validator of inputs, or of answers.
     *
     * @param arguments by the name of a case
     * @param valid the exit codes for a valid input
     */
    public record Validator(PackageProgram part, Function<String, List<String>> arguments, Set<Integer> valid) {}

    /**
     * What there is to know of its answers.
     *
     * @param validators each gets an answer, and the file of its input as the first argument
     * @param invalid the cases whose answers one of them must reject
     * @param made how many that were missing each solution has made, by its name
     * @param unwritten those of them whose inputs lie in a folder, by the files that they would be there
     */
    public record Answers(
            List<Validator> validators,
            List<TestCase> invalid,
            Map<String, Integer> made,
            Map<Path, ByteSource> unwritten) {
        public static final Answers NONE = new Answers(List.of(), List.of(), Map.of(), Map.of());
    }

    /** An output that the checker must accept, or must reject. The name is that of its file. */
    public record Output(String name, TestCase test, TestFile output, boolean isValid) {}

    /** Returns what a search can use of a package's programs. */
    public static Jury jury(List<Validator> validators, List<Submission> submissions) {
        List<PackageProgram> accepted = submissions.stream()
                .filter(Submission::isAccepted)
                .map(Submission::part)
                .toList();
        return new Jury(
                validators.stream()
                        .flatMap(validator -> validator.part().program().stream()
                                .map(program ->
                                        new Jury.InputValidator(program, validator.arguments(), validator.valid())))
                        .toList(),
                accepted.stream().flatMap(part -> part.program().stream()).toList(),
                Stream.concat(validators.stream().map(Validator::part), accepted.stream())
                        .filter(part -> part.program().isEmpty())
                        .map(part -> part.name() + ": " + part.lack())
                        .toList());
    }

    /**
     * A solution, and what is expected of it.
     *
     * @param endsAtTimeout whether the cases after a clear timeout are of no interest
     */
    public record Submission(PackageProgram part, List<Expectation> expectations, boolean endsAtTimeout) {
        /** Tells whether it must pass every case. */
        public boolean isAccepted() {
            return expectations.stream()
                    .anyMatch(expected ->
                            expected.scope().isEmpty() && expected.permitted().equals(Set.of(Verdict.AC)));
        }
    }

    /**
     * How the time limit stands to the submissions' times.
     *
     * @param aboveSlowest the limit is at least so many times the slowest run that must be fast enough
     * @param belowTooSlow a submission that must be too slow takes at least so many times the limit
     * @param stepMillis a limit is a multiple of this
     * @param isStrict whether it is a fault if no derived limit keeps both margins
     */
    public record Timing(double aboveSlowest, double belowTooSlow, long stepMillis, boolean isStrict) {
        /** For a format that states none. */
        public static final Timing USUAL = new Timing(2, 1.5, 1000, false);

        public long limitFor(long slowestMillis) {
            return Math.max(1, (long) Math.ceil(slowestMillis * aboveSlowest / stepMillis)) * stepMillis;
        }
    }
}
