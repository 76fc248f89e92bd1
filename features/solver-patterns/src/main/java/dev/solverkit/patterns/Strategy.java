package dev.solverkit.patterns;

import dev.solverkit.patterns.counting.CountSearch;
import dev.solverkit.patterns.evidence.Budget;
import dev.solverkit.patterns.evidence.Data;
import dev.solverkit.patterns.evidence.Referee;
import dev.solverkit.patterns.fit.Sequences;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.search.FormulaSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Decides which kinds of rule are looked for in some data, in which order and for how long. */
final class Strategy {
    /** More different answers are not told apart by conditions. */
    private static final int MAX_WORDS = 4;

    /** The parts of the steps that go to a first search, to a glance at one case, and to a case that is left when the other has a rule. */
    private static final int FIRST_PART = 8;

    private static final int GLANCE_PART = 1000;
    private static final int CASE_PART = 16;
    private static final int MAX_CONDITIONS = 40;
    private static final int MAX_PURSUED = 3;

    /** What is counted soon passes this. */
    private static final int SMALL_ANSWER = 1000;

    /** The arguments of factorials grow in number as 4 to the power of this. */
    private static final int MAX_VALUES_TO_COUNT_BY = 4;

    /** A case with fewer inputs, of those that may be used, has no rule of its own. */
    private static final int MIN_IN_CASE = 8;

    /** A condition for which one case has a rule, and the data of the other. */
    private record Half(Expression condition, boolean holds, Expression rule, Data rest) {
        Expression with(Expression other) {
            return Expression.of(Operator.IF, condition, holds ? rule : other, holds ? other : rule);
        }
    }

    private Strategy() {}

    /** Most rules are found soon, so cases come between a short search and a long one. */
    static Referee search(Data data, long steps, DoubleConsumer progress) {
        Referee referee = fitted(data, steps);
        formulas(data, referee, new Budget(steps / FIRST_PART, share -> progress.accept(share / 10)));
        if (referee.best().isEmpty() && mayCount(data) && !hasLargeAnswers(data)) {
            CountSearch.run(data, referee, steps / FIRST_PART);
        }
        if (referee.best().isEmpty()) {
            cases(data, referee, steps, true);
        }
        if (referee.best().isEmpty()) {
            formulas(data, referee, new Budget(steps, share -> progress.accept(0.4 + 0.6 * share)));
        }
        return referee;
    }

    /** Returns the kinds of rule that a search of some data tries, in words. */
    static List<String> kinds(Data data) {
        boolean hasFewWords = data.words().size() <= MAX_WORDS;
        List<String> tried = new ArrayList<>(data.isSequence() ? List.of("periods") : List.of());
        if (data.isNumeric() || (data.isSequence() && hasFewWords)) {
            tried.addAll(data.isSequence() ? List.of("polynomials", "recurrences") : List.of("polynomials"));
        }
        tried.addAll(mayCount(data) ? List.of("factorials, binomials and powers") : List.of());
        if (data.isNumeric() || hasFewWords) {
            tried.add((data.isNumeric() ? "short expressions" : "short conditions")
                    + (data.isTable() ? "" : " in " + data.variables().size() + " features of the input"));
            tried.addAll(data.smaller() >= 2 * MIN_IN_CASE ? List.of("rules by cases") : List.of());
        }
        return tried;
    }

    private static boolean mayCount(Data data) {
        return data.isNumeric()
                && data.isTable()
                && data.words().size() > MAX_WORDS
                && data.given().size() <= MAX_VALUES_TO_COUNT_BY;
    }

    private static boolean hasLargeAnswers(Data data) {
        return IntStream.range(0, data.size()).anyMatch(input -> Math.abs(data.answer(input)) > SMALL_ANSWER);
    }

    private static Referee fitted(Data data, long steps) {
        Referee referee = new Referee(data);
        Sequences.offer(data, referee);
        if (mayCount(data) && hasLargeAnswers(data)) {
            CountSearch.run(data, referee, steps / FIRST_PART);
        }
        return referee;
    }

    private static Optional<Expression> ruleOf(Data data, long steps) {
        if (data.smaller() - data.tiny() < MIN_IN_CASE || data.smaller() == data.size()) {
            return Optional.empty();
        }
        Referee referee = fitted(data, steps);
        formulas(data, referee, new Budget(steps, share -> {}));
        return referee.best().map(Referee.Fit::rule);
    }

    private static void formulas(Data data, Referee referee, Budget budget) {
        int words = data.words().size();
        long steps = budget.left();
        if (data.isNumeric() && words > 1) {
            budget.allow(words == 2 ? 0.05 : words <= MAX_WORDS ? 0.5 : 1);
            new FormulaSearch(data, budget, referee, false).run();
        }
        if (words == 2) {
            budget.allow(1);
            new FormulaSearch(data, budget, referee, true).run();
        }
        for (int index = 0;
                words > 2
                        && words <= MAX_WORDS
                        && index < words
                        && referee.best().isEmpty();
                index++) {
            splitOff(data.words().get(index), data, steps / words / (data.isNumeric() ? 2 : 1))
                    .ifPresent(referee::offer);
        }
    }

    /** Returns a rule for when the answer is one word, followed by one for the other answers. */
    private static Optional<Expression> splitOff(Expression.Word word, Data data, long steps) {
        if (!(ruleOf(data.oneAgainstTheRest(word), steps).orElse(null) instanceof Expression.Apply choice)
                || choice.operator() != Operator.IF) {
            return Optional.empty();
        }
        Half half = new Half(
                choice.operand(0),
                choice.operand(1).equals(word),
                word,
                data.where(input -> data.answer(input) != word.code()));
        return ruleOf(half.rest(), steps).map(half::with);
    }

    /** Glances at both cases of each simple condition. Where one has a rule, it looks harder at the other, and may split that again. */
    private static void cases(Data data, Referee referee, long steps, boolean maySplitAgain) {
        List<Half> halves = new ArrayList<>();
        for (Expression condition : conditions(data)) {
            Data within = data.where(input -> condition.at(data.point(input)) == 1);
            Data without = data.where(input -> condition.at(data.point(input)) != 1);
            if (Math.min(within.smaller(), without.smaller()) >= MIN_IN_CASE) {
                Optional<Expression> then = ruleOf(within, steps / GLANCE_PART);
                Optional<Expression> otherwise = ruleOf(without, steps / GLANCE_PART);
                then.ifPresent(rule -> halves.add(new Half(condition, true, rule, without)));
                otherwise.ifPresent(rule -> halves.add(new Half(condition, false, rule, within)));
                then.flatMap(rule -> otherwise.map(other -> Expression.of(Operator.IF, condition, rule, other)))
                        .ifPresent(referee::offer);
            }
        }
        halves.sort(Comparator.comparingDouble(
                half -> half.rest().bits() + 10.0 * half.rule().cost()));
        for (Half half : halves.subList(0, Math.min(MAX_PURSUED, halves.size()))) {
            if (referee.best().isEmpty()) {
                ruleOf(half.rest(), steps / CASE_PART)
                        .or(() -> maySplitAgain ? byCases(half.rest(), steps / 4) : Optional.empty())
                        .map(half::with)
                        .ifPresent(referee::offer);
            }
        }
    }

    private static Optional<Expression> byCases(Data data, long steps) {
        Referee referee = new Referee(data);
        cases(data, referee, steps, false);
        return referee.best().map(Referee.Fit::rule);
    }

    private static List<Expression> conditions(Data data) {
        List<Expression.Variable> simple = data.variables().stream()
                .filter(variable -> variable.cost() <= 2)
                .toList();
        List<Expression> all = new ArrayList<>();
        for (Expression.Variable variable : simple) {
            long least = IntStream.range(0, data.size())
                    .mapToLong(input -> variable.at(data.point(input)))
                    .min()
                    .orElseThrow();
            all.add(Expression.of(Operator.EQUAL, variable, Expression.of(least)));
            LongStream.rangeClosed(2, 4)
                    .forEach(divisor -> all.add(Expression.of(
                            Operator.EQUAL,
                            Expression.of(Operator.REMAINDER, variable, Expression.of(divisor)),
                            Expression.of(0))));
            for (Expression.Variable other : simple) {
                if (variable.index() < other.index()) {
                    all.addAll(List.of(
                            Expression.of(Operator.EQUAL, variable, other),
                            Expression.of(Operator.LESS, variable, other),
                            Expression.of(Operator.LESS, other, variable)));
                }
            }
        }
        return all.stream()
                .sorted(Comparator.comparingInt(Expression::cost))
                .limit(MAX_CONDITIONS)
                .toList();
    }
}
