package dev.solverkit.harden.proof;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.oracle.AnswerChoice;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.resolve.ProblemFiles;
import dev.solverkit.core.search.SearchSetup;
import dev.solverkit.core.validation.BuiltValidator;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.core.validation.TestInput;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.Generated;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A problem with all its programs built, and a source of new inputs for it. */
public final class SearchedProblem implements Closeable {
    private static final int FIRST_TESTS = 3;

    /** A solution that is meant to be right. */
    public record Solution(Program program, BuiltSolution built) {
        public String name() {
            return program.name();
        }
    }

    private final SearchSetup setup;
    final ProblemFiles files;
    final BuiltProblem problem;
    final InputGroup group;
    final BuiltSolutions judged;
    final InputSource source;
    final long seed;
    final SolutionPoll poll;

    /**
     * Builds the problem's programs, and drops each solution that fails one of the first tests.
     *
     * @param stated the user's settings, which override the subject's own problem
     * @throws NoVerdictException if no solution passes the first tests
     * @throws UsageException if there is nothing to make inputs from, or no way to judge new ones
     */
    public SearchedProblem(Subject subject, Problem stated, long seed, Formats formats, Toolchain toolchain)
            throws IOException {
        this.seed = seed;
        setup = SearchSetup.forJudging(subject, stated, helpers -> true, formats, toolchain);
        files = setup.files();
        problem = setup.problem();
        try {
            Map<String, BuiltSolution> solutions = setup.buildSolutions();
            solutions.values().forEach(solution -> solution.build().orNoVerdict("the solution"));
            group = setup.inputGroup(true);
            dropWrong(solutions);
            BuiltSolutions given = setup.withReference(solutions, group, true);
            source = setup.inputSource(group, given).careful();
            judged = source.isDerived() ? given.forDerivedInputs(group.hasValidator()) : given;
            poll = new SolutionPoll(
                    judged.withReferenceAsSolution().solutions().keySet(),
                    problem.scratch().newFolder());

            setup.notes().addAll(source.notes());
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public BuiltProblem built() {
        return problem;
    }

    /** Returns the solutions, the main one first. */
    public List<Solution> solutions() {
        return Stream.of(
                        List.of(files.subject().program()),
                        files.jury().solutions(),
                        files.problem().helpers().reference().stream().toList())
                .flatMap(List::stream)
                .filter(program -> judged.solutions().containsKey(program.name()))
                .collect(toMap(
                        Program::name,
                        program -> new Solution(
                                program, requireNonNull(judged.solutions().get(program.name()))),
                        (first, again) -> first,
                        LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    }

    /** Returns the input validators that can be run. */
    public List<Jury.InputValidator> validators() {
        return group.validators().stream().map(BuiltValidator::source).toList();
    }

    /** Returns the tests whose validator flags also apply to the new inputs. */
    public List<TestCase> casesAlike() {
        return group.cases();
    }

    /** Returns how the output for a new input is judged. */
    public CaseRule rule() {
        return judged.rule();
    }

    /**
     * Grades a program on a new input. The answer is only a solution's output, so the program also passes if both
     * outputs could be within the tolerance of one true answer.
     */
    public Grader.Graded grade(Grader grader, AnsweredInput test) throws IOException {
        Grader.Graded graded = grader.runAndGrade(AnswerOracle.CASE, test.input(), test.answer(), rule());
        boolean isNear = graded.result().verdict() == Verdict.WA
                && !isInteractive()
                && new AnswerChoice(grader, test.input(), rule(), poll.newFile())
                        .passingMidpoint(
                                List.of(test.answer(), graded.execution().output()))
                        .isPresent();
        return isNear ? new Grader.Graded(graded.execution(), graded.result().as(Verdict.AC, "")) : graded;
    }

    public boolean isInteractive() {
        return judged.isInteractive();
    }

    /** Returns a line for each thing that is guessed or skipped. */
    public List<String> notes() {
        return List.copyOf(setup.notes());
    }

    @Override
    public void close() throws IOException {
        setup.close();
    }

    InputBatches batches(InputGroup inputGroup, InputSource inputSource, int jobs) {
        return new InputBatches(inputSource, inputGroup, seed, jobs, problem.scratch());
    }

    Generated withoutDraws(String input) {
        return Generated.withoutDraws(input, seed);
    }

    /**
     * Drops each solution that fails one of the first tests, since it would contradict the others on nearly every
     * input.
     */
    private void dropWrong(Map<String, BuiltSolution> solutions) throws IOException {
        List<TestCase> first = group.inputs().stream()
                .map(TestInput::test)
                .filter(test -> test.withoutBlank().answer().isPresent())
                .limit(FIRST_TESTS)
                .toList();
        for (String name : List.copyOf(solutions.keySet())) {
            try (Grader grader = requireNonNull(solutions.get(name)).newGrader(RunPurpose.suite(1))) {
                for (Iterator<TestCase> tests = first.iterator(); tests.hasNext() && solutions.containsKey(name); ) {
                    CaseResult result = grader.grade(tests.next());
                    if (result.verdict() != Verdict.AC) {
                        String how =
                                " gets " + result.verdict() + " on the test " + result.name() + ": " + result.message();
                        solutions.remove(name);
                        setup.notes().add("skipped " + name + ", which" + how);
                        if (solutions.isEmpty()) {
                            throw new NoVerdictException(
                                    "there is no right solution to start from, since " + name + how);
                        }
                    }
                }
            }
        }
    }
}
