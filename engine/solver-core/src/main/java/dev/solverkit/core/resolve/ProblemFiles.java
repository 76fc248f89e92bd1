package dev.solverkit.core.resolve;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.NearbyStatement;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.program.Toolchain;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * All that a user has for one problem: the subject, the tests, the rules and the helper programs.
 *
 * @param found closes the tests that were found beside the subject
 */
public record ProblemFiles(Subject subject, Problem problem, Jury jury, Closeable found) implements Closeable {
    /**
     * Combines what was stated with the subject's own problem and its statement. What was stated takes precedence.
     *
     * @param needsTests tells from the helper programs whether to look for examples and for tests beside the subject,
     *     if no cases were stated
     */
    public static ProblemFiles of(
            Subject subject, Problem stated, Predicate<Helpers> needsTests, Formats formats, Toolchain toolchain)
            throws IOException {
        ProblemFiles files = withoutStatement(subject, stated, needsTests, formats, toolchain);
        boolean needsCases = needsTests.test(files.problem.helpers())
                && files.validators().isEmpty()
                && subject.plugin().isEmpty();
        try {
            return new ProblemFiles(
                    subject,
                    new NearbyStatement(formats, toolchain).complete(files.problem, subject.program(), needsCases),
                    files.jury,
                    files.found);
        } catch (IOException | UsageException e) {
            files.close();
            throw e;
        }
    }

    private static ProblemFiles withoutStatement(
            Subject subject, Problem stated, Predicate<Helpers> needsTests, Formats formats, Toolchain toolchain)
            throws IOException {
        Problem problem = stated.orElse(subject.problem());
        if (!problem.tests().cases().isEmpty()) {
            return new ProblemFiles(subject, problem, juryOf(problem, toolchain), () -> {});
        } else if (!needsTests.test(problem.helpers())) {
            Rules beside = subject.program()
                    .place()
                    .map(place -> Formats.rulesBeside(place, toolchain))
                    .orElse(Rules.UNSTATED);
            return new ProblemFiles(
                    subject,
                    stated.orElse(Problem.of(Suite.EMPTY, beside)).orElse(subject.problem()),
                    juryOf(problem, toolchain),
                    () -> {});
        }
        Optional<Path> folder = subject.program()
                .place()
                .flatMap(place -> NearbyTests.find(place, toolchain))
                .filter(place -> !Arrays.equals(place.toFile().list(), new String[0]));
        new NearbyStatement(formats, toolchain).requireOneProblemBeside(folder, subject.program());
        Problem beside = folder.isPresent() ? formats.read(folder.get(), toolchain) : Problem.UNSTATED;
        Problem examples = subject.plugin().map(PluginProblem::examples).orElse(Problem.UNSTATED);
        problem = stated.orElse(new Problem(beside.tests().after(examples.tests()), beside.rules(), beside.helpers()))
                .orElse(subject.problem());
        return new ProblemFiles(subject, problem, juryOf(problem, toolchain), () -> {
            try (examples) {
                beside.close();
            }
        });
    }

    /** Returns these files with a time limit, for a problem that states none. */
    public ProblemFiles withTimeLimit(Duration limit) {
        Rules limited = Rules.ofTimeLimit(limit.toMillis());
        return new ProblemFiles(subject, problem.orElse(Problem.of(Suite.EMPTY, limited)), jury, found);
    }

    /** Returns the input validator that the user or the format has named, or else the package's validators. */
    public List<Jury.InputValidator> validators() {
        return problem.helpers()
                .validator()
                .map(named -> List.of(Jury.InputValidator.of(named)))
                .orElse(jury.validators());
    }

    @Override
    public void close() throws IOException {
        found.close();
    }

    private static Jury juryOf(Problem problem, Toolchain toolchain) throws IOException {
        try {
            return problem.helpers().jury().isPresent()
                    ? problem.helpers().jury().get().find()
                    : Jury.NONE;
        } catch (UsageException e) {
            return new Jury(
                    List.of(),
                    List.of(),
                    List.of("the package's programs: " + toolchain.advisor().describe(e)));
        }
    }
}
