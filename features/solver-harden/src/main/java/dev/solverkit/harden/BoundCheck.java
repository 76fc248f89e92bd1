package dev.solverkit.harden;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.solverkit.core.Text;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Content;
import dev.solverkit.harden.proof.AgreedInputs;
import dev.solverkit.harden.proof.AnsweredInput;
import dev.solverkit.harden.proof.Prover;
import dev.solverkit.harden.proof.SearchedProblem;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the bounds of one validator that no test reaches. Tests that share the validator's flags form a group, and each
 * group is checked separately.
 */
final class BoundCheck {
    private static final int MAX_SMALL = 100;
    private static final int MAX_NAMED = 6;

    /** To reach a bound, this many tests each have this many of their values replaced by it, one at a time. */
    private static final int MAX_EDITED = 4;

    /** The tests nearly reach a bound if they miss at most one in this many of the values. */
    private static final BigInteger NEARLY = BigInteger.valueOf(100);

    private record Measured(Content input, Map<Integer, ObservedRange> ranges) {}

    /** One end of a read's range. */
    private record Bound(int read, boolean isUpper, BigInteger value) {
        boolean isReachedBy(Measured input) {
            return extremeIn(input).filter(value::equals).isPresent();
        }

        Optional<BigInteger> extremeIn(Measured input) {
            return Optional.ofNullable(input.ranges().get(read)).map(range -> range.extreme(isUpper));
        }
    }

    private final Jury.InputValidator validator;
    private final ReadObserver observer;
    private final Problem problem;
    private final AgreedInputs agreed;
    private final Prover prover;
    private final Findings findings;
    private final Deadline deadline;
    private final List<String> unproved = new ArrayList<>();
    private final List<String> nearlyReached = new ArrayList<>();

    BoundCheck(
            Jury.InputValidator validator,
            ReadObserver observer,
            SearchedProblem problem,
            Findings findings,
            Deadline deadline) {
        this.validator = validator;
        this.observer = observer;
        this.problem = problem.built().problem();
        agreed = new AgreedInputs(problem);
        prover = new Prover(problem);
        this.findings = findings;
        this.deadline = deadline;
    }

    /**
     * Reports a bound as a gap if a legal input that reaches it is found. Otherwise another rule may forbid that value,
     * so the bound only gets a note.
     */
    void run(ExistingTests tests, List<AnsweredInput> small, List<AnsweredInput> large) throws IOException {
        Map<List<String>, List<ExistingTests.Loaded>> groups = tests.all().stream()
                .collect(groupingBy(
                        test -> validator.arguments().apply(test.test().name()), LinkedHashMap::new, toList()));
        List<String> unchecked = new ArrayList<>();
        for (Map.Entry<List<String>, List<ExistingTests.Loaded>> group : groups.entrySet()) {
            List<TestCase> cases =
                    group.getValue().stream().map(ExistingTests.Loaded::test).toList();
            String where = groups.size() == 1 ? "" : " of " + nameOf(cases);
            List<Measured> tested = measure(group.getValue().stream().map(ExistingTests.Loaded::input), group.getKey());
            if (tested.size() < cases.size()) {
                unchecked.add(nameOf(cases));
            } else if (!unreached(tested, List.of()).isEmpty()
                    && !(groups.size() > 1 && cases.stream().allMatch(this::isExample))) {
                List<AnsweredInput> own = deadline.isOver()
                        ? List.of()
                        : agreed.largeLike(cases, deadline.share(0.5 / groups.size())::isOver);
                Stream<AnsweredInput> inputs = Stream.of(
                                small.subList(0, Math.min(MAX_SMALL, small.size())), own.isEmpty() ? large : own)
                        .flatMap(List::stream);
                report(tested, measure(inputs.map(AnsweredInput::input), group.getKey()), cases, where);
            }
        }
        if (!unchecked.isEmpty()) {
            findings.note("the bounds of " + validator.program().name() + " were not checked"
                    + (groups.size() == 1 ? "" : " for " + Text.some(unchecked, 3)) + ", since "
                    + (deadline.isOver() ? "the time ran out" : "an instrumented copy of it rejected a test"));
        }
        if (!nearlyReached.isEmpty()) {
            findings.note("the tests nearly reach " + Text.some(nearlyReached, MAX_NAMED)
                    + ", which is not counted as a gap");
        }
        if (!unproved.isEmpty()) {
            findings.note(
                    "no test reaches " + Text.some(unproved, MAX_NAMED)
                            + ". No legal input with an agreed answer was found there in the time given, and another rule may forbid it");
        }
    }

    private boolean isExample(TestCase test) {
        return test.name().startsWith("sample/")
                || problem.rules()
                        .scoring()
                        .filter(scoring -> scoring.isUnscored(test.name()))
                        .isPresent();
    }

    /** Measures the inputs until the deadline, and returns the legal ones. */
    private List<Measured> measure(Stream<Content> inputs, List<String> flags) throws IOException {
        List<Measured> legal = new ArrayList<>();
        for (Iterator<Content> rest = inputs.iterator(); rest.hasNext() && !deadline.isOver(); ) {
            Content input = rest.next();
            observer.measure(input, flags).ifPresent(ranges -> legal.add(new Measured(input, ranges)));
        }
        return legal;
    }

    /**
     * Reports the unreached bounds of one group. It prefers an input that it has already used, so that few new tests
     * close all the gaps.
     */
    private void report(List<Measured> tested, List<Measured> inputs, List<TestCase> cases, String where)
            throws IOException {
        TestCase like = cases.get(0);
        List<String> flags = validator.arguments().apply(like.name());
        List<Measured> candidates = new ArrayList<>(inputs);
        Map<Integer, ObservedRange> seen = rangesOf(tested);
        for (Bound bound : unreached(tested, inputs)) {
            ObservedRange range = requireNonNull(seen.get(bound.read()));
            String place = validator.program().name() + ":" + range.line();
            String words =
                    range.name().map(name -> name + " = " + bound.value()).orElse(bound.value() + " at " + place)
                            + where.replaceFirst(" of", " in");
            if (hasLittleWeight(bound, range, tested)) {
                nearlyReached.add(words + " (they have " + range.extreme(bound.isUpper()) + ")");
                continue;
            }
            Optional<Measured> reaching =
                    candidates.stream().filter(bound::isReachedBy).findFirst();
            reaching = reaching.isPresent() ? reaching : edited(tested, bound, flags);
            String input = reaching.isPresent()
                    ? InputText.decode(reaching.get().input().readAll())
                    : "";
            Optional<String> answer =
                    reaching.isPresent() && !deadline.isOver() ? prover.answer(input, like) : Optional.empty();
            if (answer.isPresent()) {
                candidates.add(0, reaching.orElseThrow());
                String message = place + " `" + Text.clip(range.code().strip(), 100) + "` allows "
                        + range.name().map(name -> name + " = ").orElse("") + bound.value() + ", but the "
                        + (bound.isUpper() ? "largest " : "smallest ")
                        + range.name().orElse("such value") + " in the tests" + where + " is "
                        + range.extreme(bound.isUpper());
                findings.add(
                        new Gap(
                                Gap.Kind.BOUND,
                                new Gap.Location(
                                        validator.program().name(), OptionalInt.of(range.line()), Optional.empty()),
                                message,
                                input,
                                answer,
                                Optional.empty(),
                                TargetGroups.of(cases, problem)),
                        // With several groups, another gap's test may belong to a different one.
                        test -> where.isEmpty()
                                && observer.measure(test.input(), flags)
                                        .filter(ranges -> bound.isReachedBy(new Measured(test.input(), ranges)))
                                        .isPresent());
            } else {
                unproved.add(words);
            }
        }
    }

    /**
     * Tells whether the tests come so near a bound that a test at the bound would add little. The least value of a count always matters, as
     * n = 1 does. A number may be a count if it exceeds the length of no test.
     */
    private static boolean hasLittleWeight(Bound bound, ObservedRange range, List<Measured> tests) {
        BigInteger missed =
                bound.value().subtract(range.extreme(bound.isUpper())).abs();
        BigInteger width =
                bound.value().subtract(range.extreme(!bound.isUpper())).abs();
        boolean mayBeCount = tests.stream()
                .allMatch(test -> Stream.ofNullable(test.ranges().get(bound.read()))
                        .allMatch(own -> own.least().signum() >= 0
                                && own.greatest()
                                                .compareTo(BigInteger.valueOf(
                                                        test.input().size()))
                                        <= 0));
        return missed.multiply(NEARLY).compareTo(width) <= 0 && (bound.isUpper() || !mayBeCount);
    }

    /** Returns a short test in which the value nearest to the bound is replaced by the bound, if that is legal. */
    private Optional<Measured> edited(List<Measured> tests, Bound bound, List<String> flags) throws IOException {
        for (Measured test : tests.stream()
                .filter(any -> any.input().isInMemory() && bound.extremeIn(any).isPresent())
                .limit(MAX_EDITED)
                .toList()) {
            String text = InputText.decode(test.input().readAll());
            for (MatchResult token : Pattern.compile(
                            "(?<!\\S)" + bound.extremeIn(test).orElseThrow() + "(?!\\S)")
                    .matcher(text)
                    .results()
                    .limit(MAX_EDITED)
                    .toList()) {
                Content input = prover.withAnswer(
                                text.substring(0, token.start()) + bound.value() + text.substring(token.end()), "")
                        .input();
                Optional<Measured> found = measure(Stream.of(input), flags).stream()
                        .filter(bound::isReachedBy)
                        .findFirst();
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the bounds that no test reaches. It skips a bound that differs between inputs, such as that of an index.
     */
    private static List<Bound> unreached(List<Measured> tests, List<Measured> others) {
        Map<Integer, ObservedRange> all =
                rangesOf(Stream.concat(tests.stream(), others.stream()).toList());
        List<Bound> bounds = new ArrayList<>();
        rangesOf(tests)
                .forEach((read, range) -> Stream.of(true, false)
                        .forEach(isUpper -> requireNonNull(all.get(read))
                                .fixed(isUpper)
                                .filter(value -> !value.equals(range.extreme(isUpper)))
                                .ifPresent(value -> bounds.add(new Bound(read, isUpper, value)))));
        return bounds;
    }

    private static Map<Integer, ObservedRange> rangesOf(List<Measured> inputs) {
        Map<Integer, ObservedRange> all = new TreeMap<>();
        inputs.forEach(input -> input.ranges().forEach((read, range) -> all.merge(read, range, ObservedRange::and)));
        return all;
    }

    /** Returns the names of the folders that hold the cases. Cases that are in no folder are named by the first. */
    private static String nameOf(List<TestCase> cases) {
        if (cases.stream().noneMatch(test -> test.name().contains("/"))) {
            return "the group with case "
                    + cases.stream().map(TestCase::name).sorted().findFirst().orElseThrow();
        }
        return String.join(
                " or ",
                cases.stream()
                        .map(test -> test.name().replaceFirst("/[^/]*$", ""))
                        .distinct()
                        .sorted()
                        .toList());
    }
}
