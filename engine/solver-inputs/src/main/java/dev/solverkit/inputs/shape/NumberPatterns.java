package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.bounds.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The {@link SamplePattern}s that the numbers of some samples are enough to suggest. */
final class NumberPatterns {
    private NumberPatterns() {}

    static List<SamplePattern> candidates(Columns samples, Field field, FieldNames names) {
        int id = field.id();
        String name = names.apply(id);
        List<Integer> row = samples.line(id);
        List<SamplePattern> candidates = new ArrayList<>();
        // Among small numbers, primes are common.
        if (!field.isSize()
                && field.seen().max() > 10
                && samples.of(id).stream().map(Scope::number).distinct().count()
                        > (field.seen().max() > 1000 ? 1 : 3)) {
            candidates.add(SamplePattern.ofEachGroup(
                    id,
                    name + " is prime",
                    DoubtWeights.LIKELY_PATTERN,
                    group -> group.stream().allMatch(token -> new Claim.Prime(id).allows(token.number()))));
        }
        if (row.size() == 2
                && row.get(1) == id
                && samples.loopOf(id).isPresent()
                && field.seen().count() >= SamplePattern.MIN_EVIDENCE) {
            candidates.add(SamplePattern.ofEachGroup(
                    id,
                    names.apply(row.get(0)) + " and " + name + " together are a permutation",
                    DoubtWeights.NEVER,
                    group -> isPermutation(group, row)));
        }
        if (row.size() == 1
                && samples.groups(id).stream().filter(group -> group.size() > 1).count() > 1) {
            candidates.addAll(ofArray(samples, field, names));
        }
        return candidates;
    }

    private static List<SamplePattern> ofArray(Columns samples, Field field, FieldNames names) {
        int id = field.id();
        String name = names.apply(id);
        List<SamplePattern> candidates = new ArrayList<>();
        List<Integer> visible = samples.of(id).get(0).visible();
        for (int other : visible.stream().filter(earlier -> earlier >= 0).toList()) {
            candidates.add(SamplePattern.ofEachGroup(
                    id,
                    "the sum of " + name + " is " + names.apply(other),
                    DoubtWeights.NEVER,
                    group -> group.stream().mapToLong(Scope::number).sum()
                            == group.get(0).of(other).number()));
            if (field.columnRule().direction() > 0 && !field.columnRule().isPermutation()) {
                candidates.add(SamplePattern.ofEachGroup(
                        id,
                        name + " ends with " + names.apply(other),
                        DoubtWeights.POSSIBLE_PATTERN,
                        group -> group.get(group.size() - 1).number()
                                == group.get(0).of(other).number()));
            }
        }
        if (field.columnRule().direction() > 0) {
            candidates.add(SamplePattern.ofEachGroup(
                    id,
                    name + " starts with 0",
                    DoubtWeights.POSSIBLE_PATTERN,
                    group -> group.get(0).number() == 0));
        }
        // In a matrix, the rounds of the two loops are the last things that a token sees.
        if (visible.size() > 1
                && visible.get(1) < 0
                && field.seen().groups() >= SamplePattern.MIN_EVIDENCE
                && 3 * field.seen().lowest() < 2 * field.seen().count()) {
            candidates.add(SamplePattern.ofEachGroup(
                    id, "the diagonal of " + name + " is all 0", DoubtWeights.NEVER, group -> {
                        long at = group.get(0).of(visible.get(1)).number();
                        return at < group.size() && group.get((int) at).number() == 0;
                    }));
        }
        return candidates;
    }

    private static boolean isPermutation(List<Scope> rows, List<Integer> fields) {
        long[] values = rows.stream()
                .flatMapToLong(row -> fields.stream().mapToLong(id -> row.of(id).number()))
                .sorted()
                .toArray();
        return IntStream.range(0, values.length).allMatch(at -> values[at] == at + 1);
    }
}
