package dev.solverkit.patterns.selection;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The inputs in order of size, with their answers encoded as longs. The first {@link #trainingSize} inputs are used to
 * find a rule, and the rest are held back to test it. The first {@link #tinyCount} may be exceptions to the rule.
 */
public final class Dataset {
    private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d*");

    /** The answer that {@link #oneAgainstTheRest} puts in place of all answers but one. */
    private static final Expression.Word OTHER = new Expression.Word(Operator.UNDEFINED + 1, "another answer");

    /** The values of an input, and its answer. */
    // The array is harmless, since equals is never called.
    @SuppressWarnings("ArrayRecordComponent")
    public record Row(long[] point, Expression.Word answer) {}

    private final List<Row> rows;
    private final long[][] points;
    private final long[] answers;
    private final boolean numeric;
    private final int tinyCount;
    private final int trainingSize;
    private final List<Expression.Variable> variables;
    private final boolean isTable;
    private final BitSet large = new BitSet();
    private final List<Expression.Word> words;
    private final double bits;
    private final List<Long> moduli;

    private Dataset(
            List<Row> rows,
            boolean numeric,
            int tinyCount,
            int trainingSize,
            List<Expression.Variable> all,
            boolean isTable,
            List<Long> moduli) {
        this.moduli = moduli;
        this.rows = rows;
        this.numeric = numeric;
        this.tinyCount = tinyCount;
        this.trainingSize = trainingSize;
        this.isTable = isTable;
        points = rows.stream().map(Row::point).toArray(long[][]::new);
        answers = rows.stream().mapToLong(row -> row.answer().code()).toArray();
        variables = all.stream()
                .filter(variable -> rows.stream().anyMatch(row -> variable.at(row.point()) != variable.at(points[0])))
                .toList();
        IntStream.range(0, size())
                .filter(input -> numeric && !text(input).equals(String.valueOf(answers[input])))
                .forEach(large::set);
        Map<Expression.Word, Long> counts =
                rows.stream().collect(groupingBy(Row::answer, LinkedHashMap::new, Collectors.counting()));
        words = counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        bits = counts.entrySet().stream()
                .mapToDouble(count -> count.getValue() * log2((double) size() / count.getValue())
                        + (numeric ? log2(Math.abs(count.getKey().code()) + 1.0) : 0))
                .sum();
    }

    /** Returns the dataset of a table, whose inputs all have the same few variables. */
    public static Dataset ofTable(List<long[]> points, List<String> answers) {
        List<Expression.Variable> all = IntStream.range(0, points.isEmpty() ? 0 : points.get(0).length)
                .mapToObj(Expression.Variable::new)
                .toList();
        Dataset unordered = new Dataset(rows(points, answers), isNumeric(answers), 0, 0, all, true, Count.MODULI);
        int tinyCount = Math.min(points.size() / 10, unordered.variables.size() == 1 ? 8 : 16);
        return new Dataset(
                TableOrder.of(unordered.rows, tinyCount),
                unordered.numeric,
                tinyCount,
                points.size() - points.size() / 3,
                all,
                true,
                Count.MODULI);
    }

    /**
     * Returns the dataset of some arrays' features. The inputs must be in order of size, and none may be an exception.
     */
    public static Dataset ofFeatures(
            List<long[]> points, List<String> answers, List<Expression.Variable> features, int trainingSize) {
        return new Dataset(rows(points, answers), isNumeric(answers), 0, trainingSize, features, false, Count.MODULI);
    }

    public static double log2(double number) {
        return Math.log(number) / Math.log(2);
    }

    /** Returns a subset of the inputs. Those that were held back stay held back. */
    public Dataset where(IntPredicate isKept) {
        IntUnaryOperator before =
                end -> (int) IntStream.range(0, end).filter(isKept).count();
        return new Dataset(
                IntStream.range(0, size()).filter(isKept).mapToObj(rows::get).toList(),
                numeric,
                before.applyAsInt(tinyCount),
                before.applyAsInt(trainingSize),
                variables,
                isTable,
                moduli);
    }

    /** Returns a copy in which every answer except {@code word} is replaced by one other word. */
    public Dataset oneAgainstTheRest(Expression.Word word) {
        return new Dataset(
                rows.stream()
                        .map(row -> row.answer().equals(word) ? row : new Row(row.point(), OTHER))
                        .toList(),
                false,
                tinyCount,
                trainingSize,
                variables,
                isTable,
                moduli);
    }

    /** Returns a copy whose answers are known to be taken modulo a prime. */
    public Dataset modulo(long prime) {
        return new Dataset(rows, numeric, tinyCount, trainingSize, variables, isTable, List.of(Count.EXACT, prime));
    }

    public int size() {
        return points.length;
    }

    /** Returns the number of leading inputs that may be used to find a rule. */
    public int trainingSize() {
        return trainingSize;
    }

    /** Returns the number of leading inputs that are so small that a rule may list them as exceptions. */
    public int tinyCount() {
        return tinyCount;
    }

    public Row row(int input) {
        return rows.get(input);
    }

    public long[] point(int input) {
        return points[input];
    }

    /** Returns an input's answer: the code of a word, or {@link Count#codeOf} of a number. */
    public long answer(int input) {
        return answers[input];
    }

    /** Tells whether an answer is a number that does not fit in a long. */
    public boolean isLarge(int input) {
        return large.get(input);
    }

    /**
     * Tells whether a rule gives an input's answer. If a step overflows a long, the rule is evaluated again with {@code
     * BigInteger}s.
     */
    boolean fits(Expression rule, int input) {
        long value = isLarge(input) ? Operator.UNDEFINED : rule.at(points[input]);
        return value == Operator.UNDEFINED && numeric
                ? new Count(rule, Count.EXACT)
                        .valueAt(points[input])
                        .map(BigInteger::toString)
                        .equals(Optional.of(text(input)))
                : value == answers[input];
    }

    public boolean isNumeric() {
        return numeric;
    }

    /** Tells whether the variables are the whole input, and not just features of its arrays. */
    public boolean isTable() {
        return isTable;
    }

    /** Tells whether this is a table in one variable. */
    public boolean isSequence() {
        return isTable && variables.size() == 1;
    }

    /** Returns the different answers, the rarest first. */
    public List<Expression.Word> words() {
        return words;
    }

    public Expression expressionOf(long answer) {
        return numeric
                ? Expression.of(answer)
                : words.stream()
                        .filter(word -> word.code() == answer)
                        .findFirst()
                        .orElseThrow();
    }

    /** Returns {@link Count#EXACT}, and then each modulus that the range of the answers suggests. */
    public List<Long> moduli() {
        LongSummaryStatistics range = LongStream.of(answers).summaryStatistics();
        return moduli.stream()
                .filter(modulus -> modulus == Count.EXACT
                        || (range.getMin() >= 0 && range.getMax() < modulus && range.getMax() > modulus / 1000))
                .toList();
    }

    /** Returns the description length of the answers, in bits, when only their frequencies are known. */
    public double bits() {
        return bits;
    }

    /** Returns the variables that are not constant over the inputs. */
    public List<Expression.Variable> variables() {
        return variables;
    }

    /** Returns the variables that the input states and that are not constant. The others are features of arrays. */
    public List<Expression.Variable> statedVariables() {
        return variables.stream().filter(variable -> variable.cost() == 1).toList();
    }

    private String text(int input) {
        return rows.get(input).answer().text();
    }

    private static boolean isNumeric(List<String> answers) {
        return answers.stream().allMatch(NUMBER.asMatchPredicate());
    }

    private static List<Row> rows(List<long[]> points, List<String> answers) {
        boolean numeric = isNumeric(answers);
        Map<String, Expression.Word> words = new HashMap<>();
        answers.forEach(answer -> words.computeIfAbsent(
                answer,
                text -> new Expression.Word(numeric ? Count.codeOf(new BigInteger(text)) : words.size(), text)));
        return IntStream.range(0, points.size())
                .mapToObj(index -> new Row(points.get(index), requireNonNull(words.get(answers.get(index)))))
                .toList();
    }
}
