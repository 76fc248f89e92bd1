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
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the bounds of one validator that no test of a group reaches. The tests that share the validator's flags are a group. */
final class BoundCheck {
    private static final int MAX_SMALL = 100;
    private static final int MAX_NAMED = 6;

    /** So many inputs have one of so many values replaced by a bound, in the hope that they stay legal. */
    private static final int MAX_EDITED = 4;

    private record Measured(Content input, Map<Integer, Extent> extents) {}

    /** One end of a read's range. */
    private record Bound(int read, boolean isUpper, BigInteger value) {
        boolean isReachedBy(Measured input) {
            return furthestIn(input).filter(value::equals).isPresent();
        }

        Optional<BigInteger> furthestIn(Measured input) {
            return Optional.ofNullable(input.extents().get(read)).map(extent -> extent.furthest(isUpper));
        }
    }

    private final Jury.InputValidator validator;
    private final ReadMeter meter;
    private final Problem problem;
    private final AgreedInputs agreed;
    private final Prover prover;
    private final Findings findings;
    private final Deadline deadline;
    private final List<String> unproved = new ArrayList<>();

    BoundCheck(
            Jury.InputValidator validator,
            ReadMeter meter,
            SearchedProblem problem,
            Findings findings,
            Deadline deadline) {
        this.validator = validator;
        this.meter = meter;
        this.problem = problem.built().problem();
        agreed = new AgreedInputs(problem);
        prover = new Prover(problem);
        this.findings = findings;
        this.deadline = deadline;
    }

    /** A bound is a gap if a legal input is found that reaches it. Otherwise another rule may forbid that, so it is only noted. */
    void run(Tests tests, List<AnsweredInput> small, List<AnsweredInput> large) throws IOException {
        Map<List<String>, List<Tests.Loaded>> groups = tests.all().stream()
                .collect(groupingBy(
                        test -> validator.arguments().apply(test.test().name()), LinkedHashMap::new, toList()));
        List<String> unchecked = new ArrayList<>();
        for (Map.Entry<List<String>, List<Tests.Loaded>> group : groups.entrySet()) {
            List<TestCase> cases =
                    group.getValue().stream().map(Tests.Loaded::test).toList();
            String where = groups.size() == 1 ? "" : " of " + nameOf(cases);
            List<Measured> tested = measure(group.getValue().stream().map(Tests.Loaded::input), group.getKey());
            if (tested.size() < cases.size()) {
                unchecked.add(nameOf(cases));
            } else if (!unreached(tested, List.of()).isEmpty()
                    && !(groups.size() > 1
                            && cases.stream().allMatch(test -> test.name().startsWith("sample/")))) {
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
                    + (deadline.isOver() ? "the time ran out" : "a copy of it has not accepted them all"));
        }
        if (!unproved.isEmpty()) {
            findings.note("no test reaches " + Text.some(unproved, MAX_NAMED)
                    + ". No legal input with an agreed answer was found there, so another rule may forbid it");
        }
    }

    /** Returns those that are legal, as far as there is time. */
    private List<Measured> measure(Stream<Content> inputs, List<String> flags) throws IOException {
        List<Measured> legal = new ArrayList<>();
        for (Iterator<Content> rest = inputs.iterator(); rest.hasNext() && !deadline.isOver(); ) {
            Content input = rest.next();
            meter.measure(input, flags).ifPresent(extents -> legal.add(new Measured(input, extents)));
        }
        return legal;
    }

    /** It takes an input that it has taken before if it can, so that few tests close all the gaps. */
    private void report(List<Measured> tested, List<Measured> inputs, List<TestCase> cases, String where)
            throws IOException {
        TestCase like = cases.get(0);
        List<String> flags = validator.arguments().apply(like.name());
        List<Measured> candidates = new ArrayList<>(inputs);
        Map<Integer, Extent> seen = extentsOf(tested);
        for (Bound bound : unreached(tested, inputs)) {
            Extent extent = requireNonNull(seen.get(bound.read()));
            String name = extent.name().isEmpty()
                    ? "the number that " + validator.program().name() + ":" + extent.line() + " reads"
                    : extent.name();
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
                String message = name + (bound.isUpper() ? " is at most " : " is at least ") + bound.value()
                        + ", but no test" + where + (bound.isUpper() ? " has more than " : " has less than ")
                        + extent.furthest(bound.isUpper());
                findings.add(
                        new Gap(
                                Gap.Kind.BOUND,
                                validator.program().name(),
                                extent.line(),
                                "",
                                message,
                                input,
                                answer,
                                Optional.empty(),
                                Placement.of(cases, problem)),
                        // A test for another gap is not meant for one group.
                        test -> where.isEmpty()
                                && meter.measure(test.input(), flags)
                                        .filter(extents -> bound.isReachedBy(new Measured(test.input(), extents)))
                                        .isPresent());
            } else {
                unproved.add(name + " = " + bound.value() + where.replaceFirst(" of", " in"));
            }
        }
    }

    /** Returns a short test with the bound in the place of its nearest value. */
    private Optional<Measured> edited(List<Measured> tests, Bound bound, List<String> flags) throws IOException {
        for (Measured test : tests.stream()
                .filter(any -> any.input().isInMemory() && bound.furthestIn(any).isPresent())
                .limit(MAX_EDITED)
                .toList()) {
            String text = InputText.decode(test.input().readAll());
            for (MatchResult token : Pattern.compile(
                            "(?<!\\S)" + bound.furthestIn(test).orElseThrow() + "(?!\\S)")
                    .matcher(text)
                    .results()
                    .limit(MAX_EDITED)
                    .toList()) {
                Content input = prover.kept(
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

    /** Leaves out the bounds that differ between inputs, as that of an index does. */
    private static List<Bound> unreached(List<Measured> tests, List<Measured> others) {
        Map<Integer, Extent> all =
                extentsOf(Stream.concat(tests.stream(), others.stream()).toList());
        List<Bound> bounds = new ArrayList<>();
        extentsOf(tests)
                .forEach((read, extent) -> Stream.of(true, false)
                        .forEach(isUpper -> requireNonNull(all.get(read))
                                .fixed(isUpper)
                                .filter(value -> !value.equals(extent.furthest(isUpper)))
                                .ifPresent(value -> bounds.add(new Bound(read, isUpper, value)))));
        return bounds;
    }

    private static Map<Integer, Extent> extentsOf(List<Measured> inputs) {
        Map<Integer, Extent> all = new TreeMap<>();
        inputs.forEach(input -> input.extents().forEach((read, extent) -> all.merge(read, extent, Extent::and)));
        return all;
    }

    /** Returns the folders that hold some cases. */
    private static String nameOf(List<TestCase> cases) {
        return String.join(
                " or ",
                cases.stream()
                        .map(test -> test.name().replaceFirst("/[^/]*$", ""))
                        .distinct()
                        .sorted()
                        .toList());
    }
}
