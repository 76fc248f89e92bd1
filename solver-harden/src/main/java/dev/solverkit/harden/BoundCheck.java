package dev.solverkit.harden;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.solverkit.core.Text;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.stress.Answered;
import dev.solverkit.core.stress.Prover;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the bounds of one validator that no test of a group reaches. The tests that share the validator's flags are a group. */
final class BoundCheck {
    private static final int MAX_SMALL = 300;

    private record Measured(Answered input, Map<Integer, Extent> extents) {}

    private final Jury.InputValidator validator;
    private final ReadMeter meter;
    private final Prover prover;
    private final Findings findings;
    private final Deadline deadline;

    BoundCheck(Jury.InputValidator validator, ReadMeter meter, Prover prover, Findings findings, Deadline deadline) {
        this.validator = validator;
        this.meter = meter;
        this.prover = prover;
        this.findings = findings;
        this.deadline = deadline;
    }

    /** A bound is a gap if one of some new inputs reaches it. Otherwise another rule may forbid that, so it is only noted. */
    void run(Tests tests, List<Answered> small, List<Answered> large) throws IOException {
        Map<List<String>, List<Tests.Loaded>> groups = tests.all().stream()
                .collect(groupingBy(
                        test -> validator.arguments().apply(test.test().name()), LinkedHashMap::new, toList()));
        for (Map.Entry<List<String>, List<Tests.Loaded>> group : groups.entrySet()) {
            List<TestCase> cases =
                    group.getValue().stream().map(Tests.Loaded::test).toList();
            if (groups.size() > 1 && cases.stream().allMatch(test -> test.name().startsWith("sample/"))) {
                continue;
            }
            String where = groups.size() == 1 ? "" : " of " + nameOf(cases);
            Optional<Map<Integer, Extent>> seen = extentsOf(group.getValue(), group.getKey());
            if (seen.isEmpty()) {
                findings.note("the bounds of " + validator.program().name() + " were not checked for the tests" + where
                        + ", since " + (deadline.isOver() ? "the time ran out" : "it does not accept them all"));
            } else if (seen.get().values().stream().anyMatch(BoundCheck::missesABound)) {
                List<Answered> inputs = new ArrayList<>(small.subList(0, Math.min(MAX_SMALL, small.size())));
                inputs.addAll(large);
                inputs.addAll(deadline.isOver() ? List.of() : prover.largeLike(cases, deadline.share(0.2)::isOver));
                report(seen.get(), measure(inputs, group.getKey()), where);
            }
        }
    }

    private Optional<Map<Integer, Extent>> extentsOf(List<Tests.Loaded> tests, List<String> flags) throws IOException {
        Map<Integer, Extent> all = new TreeMap<>();
        for (Tests.Loaded test : tests) {
            Optional<Map<Integer, Extent>> own =
                    deadline.isOver() ? Optional.empty() : meter.measure(test.input(), flags);
            if (own.isEmpty()) {
                return own;
            }
            own.get().forEach((read, extent) -> all.merge(read, extent, Extent::and));
        }
        return Optional.of(all);
    }

    private List<Measured> measure(List<Answered> inputs, List<String> flags) throws IOException {
        List<Measured> legal = new ArrayList<>();
        for (Answered input : inputs) {
            if (!deadline.isOver()) {
                meter.measure(input.input(), flags).ifPresent(extents -> legal.add(new Measured(input, extents)));
            }
        }
        return legal;
    }

    /** It takes an input that it has taken before if it can, so that few tests close all the gaps. */
    private void report(Map<Integer, Extent> seen, List<Measured> inputs, String where) throws IOException {
        List<Measured> candidates = new ArrayList<>(inputs);
        for (Map.Entry<Integer, Extent> read : seen.entrySet()) {
            Extent tested = read.getValue();
            Extent all = inputs.stream()
                    .map(input -> input.extents().getOrDefault(read.getKey(), tested))
                    .reduce(tested, Extent::and);
            for (boolean isUpper : List.of(true, false)) {
                Optional<BigInteger> bound =
                        tested.unreached(isUpper).filter(any -> (isUpper ? all.max() : all.min()).isPresent());
                if (bound.isEmpty()) {
                    continue;
                }
                String message = (tested.name().isEmpty()
                                ? "the number that " + validator.program().name() + ":" + tested.line() + " reads"
                                : tested.name())
                        + (isUpper ? " is at most " : " is at least ") + bound.get() + ", but no test" + where
                        + (isUpper ? " has more than " : " has less than ") + tested.furthest(isUpper);
                Optional<Measured> reaching = candidates.stream()
                        .filter(input -> input.extents()
                                .getOrDefault(read.getKey(), tested)
                                .furthest(isUpper)
                                .equals(bound.get()))
                        .findFirst();
                Optional<String> answer = reaching.isPresent()
                        ? prover.answer(reaching.get().input().text())
                        : Optional.empty();
                if (answer.isPresent()) {
                    candidates.add(0, reaching.orElseThrow());
                    findings.add(new Gap(
                            Gap.Kind.BOUND,
                            validator.program().name(),
                            tested.line(),
                            "",
                            message,
                            reaching.orElseThrow().input().text(),
                            answer,
                            Optional.empty()));
                } else {
                    findings.note(message + ". No new input that the solutions agree on has reached it either");
                }
            }
        }
    }

    private static boolean missesABound(Extent extent) {
        return extent.unreached(true).or(() -> extent.unreached(false)).isPresent();
    }

    /** Returns the folders that hold some cases. */
    private static String nameOf(List<TestCase> cases) {
        return Text.some(
                cases.stream()
                        .map(test -> test.name().replaceFirst("/[^/]*$", ""))
                        .distinct()
                        .sorted()
                        .toList(),
                3);
    }
}
