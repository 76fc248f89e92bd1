package dev.solverkit.core.validation;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.resolve.ProblemFiles;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.FileIo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The group of tests that new inputs join. The flags of the group's validators say what is legal, and the group's rule
 * says how an output is judged.
 *
 * @param inputs the small existing inputs that are legal in this group
 */
public record InputGroup(List<BuiltValidator> validators, List<TestCase> cases, List<TestInput> inputs) {
    /** The names of the inputs that {@code solver inputs} saves start with this. */
    public static final String MADE_PREFIX = "random";

    /**
     * Builds the validators, and picks a group. If the groups have different flags, picks the one that accepts the most
     * small tests. Adds to the notes what was skipped.
     */
    public static InputGroup of(ProblemFiles files, BuiltProblem problem, boolean withLargest, List<String> notes)
            throws IOException {
        files.jury().skipped().forEach(line -> notes.add("skipped " + line));
        List<BuiltValidator> built = build(files, problem, notes);
        List<TestCase> cases = files.problem().tests().cases();
        List<TestInput> all =
                TestInput.read(cases, withLargest, problem.scratch().newFolder().resolve("input"));
        List<TestInput> inputs = built.isEmpty() ? withinTheStatement(all, files.problem(), notes) : all;
        Map<List<BuiltValidator>, List<TestCase>> groups = new LinkedHashMap<>();
        cases.forEach(test -> groups.computeIfAbsent(
                        built.stream().map(validator -> validator.of(test)).toList(), first -> new ArrayList<>())
                .add(test));
        InputGroup widest = new InputGroup(built, cases, List.of());
        for (Map.Entry<List<BuiltValidator>, List<TestCase>> group : groups.entrySet()) {
            List<TestInput> legal = legal(inputs, group.getKey(), problem);
            widest = legal.size() >= widest.inputs.size()
                    ? new InputGroup(group.getKey(), group.getValue(), legal)
                    : widest;
        }
        if (groups.size() > 1) {
            notes.add("the validators have the flags of the case "
                    + widest.cases.get(widest.cases.size() - 1).name());
        } else if (widest.inputs.size() < inputs.size()) {
            notes.add("left out " + Text.count(inputs.size() - widest.inputs.size(), "test")
                    + " that the validator rejects");
        }
        return widest;
    }

    /**
     * Returns the rule for judging a new input.
     *
     * @throws UsageException if the cases have different rules, so that none is sure to apply
     */
    public CaseRule rule() {
        List<CaseRule> found = cases.stream().map(TestCase::rule).distinct().toList();
        if (found.size() > 1
                || found.stream().anyMatch(rule -> !rule.arguments().isEmpty())) {
            throw new UsageException(
                    "the package's cases have rules of their own, so it is not known how to judge a new input");
        }
        return found.isEmpty() ? CaseRule.DEFAULT : found.get(0);
    }

    /** Throws a {@link UsageException} if the validators reject every test, since they are then for some other problem. */
    public void requireALegalTest(Scratch scratch) throws IOException {
        if (!inputs.isEmpty()) {
            return;
        }
        try (InputValidators validator = openValidators(scratch)) {
            for (TestInput input :
                    TestInput.read(cases, false, scratch.newFolder().resolve("input"))) {
                Optional<NoVerdictException> rejection = validator.rejection(input.text());
                if (rejection.isPresent()) {
                    throw new UsageException("none of the tests is legal. On "
                            + input.test().name() + ", " + InputValidators.inOneLine(rejection.get()));
                }
            }
        }
    }

    /** Returns the group of other cases, which share their flags. */
    public InputGroup narrowedTo(List<TestCase> others, BuiltProblem problem) throws IOException {
        List<BuiltValidator> flagged = validators.stream()
                .map(validator -> validator.of(others.get(0)))
                .toList();
        return new InputGroup(flagged, others, legal(inputs, flagged, problem));
    }

    public boolean hasValidator() {
        return !validators.isEmpty();
    }

    /** Opens the validators for one thread. */
    public InputValidators openValidators(Scratch scratch) throws IOException {
        return new InputValidators(validators, scratch.newFolder());
    }

    /** Returns the inputs apart from those that {@code solver inputs} has saved, which may be guesses themselves. */
    public List<String> knownLegal() {
        return inputs.stream()
                .filter(input -> !input.test().name().matches("(?:.*/)?" + MADE_PREFIX + "-\\d+"))
                .map(TestInput::text)
                .toList();
    }

    /** Returns the inputs by the names of their tests, the smallest first. */
    public Map<String, String> named() {
        Map<String, String> named = new LinkedHashMap<>();
        inputs.forEach(input -> named.put(input.test().name(), input.text()));
        return named;
    }

    public List<String> texts() {
        return inputs.stream().map(TestInput::text).toList();
    }

    /**
     * A package's validator that does not compile is skipped with a note. If a validator that the user has named does
     * not compile, the search fails.
     */
    private static List<BuiltValidator> build(ProblemFiles files, BuiltProblem problem, List<String> notes)
            throws IOException {
        List<BuiltValidator> built = new ArrayList<>();
        for (Jury.InputValidator validator : files.validators()) {
            Build build = problem.builder().build(validator.program());
            if (build instanceof CompileError error
                    && files.problem().helpers().validator().isEmpty()) {
                notes.add("skipped " + error.name() + ": it does not compile");
            } else {
                built.add(new BuiltValidator(
                        validator,
                        problem.helper("input validator", validator.program(), build, FileIo.STANDARD),
                        List.of()));
            }
        }
        return built;
    }

    private static List<TestInput> legal(List<TestInput> inputs, List<BuiltValidator> validators, BuiltProblem problem)
            throws IOException {
        List<TestInput> legal = new ArrayList<>();
        try (InputValidators validator =
                new InputValidators(validators, problem.scratch().newFolder())) {
            for (TestInput input : inputs) {
                if (validator.accepts(input.text())) {
                    legal.add(input);
                }
            }
        }
        return legal;
    }

    /**
     * Leaves out each input that has no answer and contradicts the statement, since it may be a user's own attempt or the input to shrink.
     *
     * @throws UsageException if no input remains, since the statement may then be that of another problem
     */
    private static List<TestInput> withinTheStatement(List<TestInput> inputs, Problem problem, List<String> notes) {
        Statement statement = problem.helpers().statement().orElse(null);
        if (statement == null
                || problem.rules().isOfPackage()
                || problem.helpers().generator().isPresent()) {
            return inputs;
        }
        List<TestInput> excluded = inputs.stream()
                .filter(input -> input.test().withoutBlank().answer().isEmpty() && statement.excludes(input.text()))
                .toList();
        if (excluded.isEmpty()) {
            return inputs;
        }
        String names =
                Text.some(excluded.stream().map(input -> input.test().name()).toList(), 5);
        if (excluded.size() == inputs.size()) {
            throw new UsageException("the case " + names + " is not legal by " + statement.name()
                    + ". Remove its input, or add its answer if the input is legal after all");
        }
        notes.add("left out the case " + names + ", which has no answer and is not legal by " + statement.name());
        return inputs.stream().filter(input -> !excluded.contains(input)).toList();
    }
}
