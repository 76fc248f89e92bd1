package dev.solverkit.patterns.evidence;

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

/** Inputs in order of size, with their answers as numbers. Rules are found on the smaller ones. */
public final class Data {
    private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d*");

    /** Stands for all answers but one. */
    private static final Expression.Word OTHER = new Expression.Word(Operator.UNDEFINED + 1, "another answer");

    /** The values of an input, and its answer. */
    // It is never compared.
    @SuppressWarnings("ArrayRecordComponent")
    public record Row(long[] point, Expression.Word answer) {}

    private final List<Row> rows;
    private final long[][] points;
    private final long[] answers;
    private final boolean numeric;
    private final int tiny;
    private final int smaller;
    private final List<Expression.Variable> variables;
    private final boolean isTable;
    private final BitSet large = new BitSet();
    private final List<Expression.Word> words;
    private final double bits;
    private final List<Long> moduli;

    private Data(
            List<Row> rows,
            boolean numeric,
            int tiny,
            int smaller,
            List<Expression.Variable> all,
            boolean isTable,
            List<Long> moduli) {
        this.moduli = moduli;
        this.rows = rows;
        this.numeric = numeric;
        this.tiny = tiny;
        this.smaller = smaller;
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

    /** Takes the inputs of a table, each with the same few values. */
    public static Data ofTable(List<long[]> points, List<String> answers) {
        List<Expression.Variable> all = IntStream.range(0, points.isEmpty() ? 0 : points.get(0).length)
                .mapToObj(Expression.Variable::new)
                .toList();
        Data unordered = new Data(rows(points, answers), isNumeric(answers), 0, 0, all, true, Count.MODULI);
        int tiny = Math.min(points.size() / 10, unordered.variables.size() == 1 ? 8 : 16);
        return new Data(
                TableOrder.of(unordered.rows, tiny),
                unordered.numeric,
                tiny,
                points.size() - points.size() / 3,
                all,
                true,
                Count.MODULI);
    }

    /** Takes inputs that are in order already, and how many of them may be used to find a rule. None may be an exception. */
    public static Data ofFeatures(
            List<long[]> points, List<String> answers, List<Expression.Variable> features, int smaller) {
        return new Data(rows(points, answers), isNumeric(answers), 0, smaller, features, false, Count.MODULI);
    }

    public static double log2(double number) {
        return Math.log(number) / Math.log(2);
    }

    /** Returns some of its inputs. Those that were held back still are. */
    public Data where(IntPredicate isKept) {
        IntUnaryOperator before =
                end -> (int) IntStream.range(0, end).filter(isKept).count();
        return new Data(
                IntStream.range(0, size()).filter(isKept).mapToObj(rows::get).toList(),
                numeric,
                before.applyAsInt(tiny),
                before.applyAsInt(smaller),
                variables,
                isTable,
                moduli);
    }

    /** Returns it with one word for all answers but this. */
    public Data oneAgainstTheRest(Expression.Word word) {
        return new Data(
                rows.stream()
                        .map(row -> row.answer().equals(word) ? row : new Row(row.point(), OTHER))
                        .toList(),
                false,
                tiny,
                smaller,
                variables,
                isTable,
                moduli);
    }

    /** Returns it with the one modulus that its answers are known to have. */
    public Data modulo(long prime) {
        return new Data(rows, numeric, tiny, smaller, variables, isTable, List.of(Count.EXACT, prime));
    }

    public int size() {
        return points.length;
    }

    /** Returns how many inputs come first and may be used to find a rule. */
    public int smaller() {
        return smaller;
    }

    /** Returns how many inputs come first and are so small that any rule may have them as exceptions. */
    public int tiny() {
        return tiny;
    }

    public Row row(int input) {
        return rows.get(input);
    }

    public long[] point(int input) {
        return points[input];
    }

    /** Returns the code of a word, or else that which {@link Count#codeOf} gives. */
    public long answer(int input) {
        return answers[input];
    }

    /** Tells whether an answer is a number that does not fit in a long. */
    public boolean isLarge(int input) {
        return large.get(input);
    }

    /** Tells whether a rule gives an input's answer. A step that does not fit in a long is taken again with numbers of any size. */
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

    /** Tells whether its values are all there is to an input, and not just some features of it. */
    public boolean isTable() {
        return isTable;
    }

    /** Tells whether it is a table in one value. */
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

    /** Returns the moduli that the answers may have been taken by, after {@link Count#EXACT}. */
    public List<Long> moduli() {
        LongSummaryStatistics range = LongStream.of(answers).summaryStatistics();
        return moduli.stream()
                .filter(modulus -> modulus == Count.EXACT
                        || (range.getMin() >= 0 && range.getMax() < modulus && range.getMax() > modulus / 1000))
                .toList();
    }

    /** Returns how long the answers are, for one who knows only how common each is. */
    public double bits() {
        return bits;
    }

    /** Returns the values that are not the same in all inputs. */
    public List<Expression.Variable> variables() {
        return variables;
    }

    /** Returns those of them that an input states. */
    public List<Expression.Variable> given() {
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
