package dev.solverkit.patterns;

import dev.solverkit.patterns.counting.CountSearch;
import dev.solverkit.patterns.fit.DirectFits;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.search.FormulaSearch;
import dev.solverkit.patterns.selection.Budget;
import dev.solverkit.patterns.selection.Dataset;
import dev.solverkit.patterns.selection.RuleSelector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Decides which kinds of rule to look for, in which order, and with how much of the budget. The order is: direct fits
 * and counting formulas, a short search for expressions, rules by cases, and a long search for expressions. {@code
 * SearchStrategyTest} names a table that each stage serves.
 */
final class SearchStrategy {
    /** With more distinct answers than this, no conditions are sought to tell them apart. */
    private static final int MAX_WORDS = 4;

    /**
     * Divisors of the budget: for the first search, for a quick search in one case, and for a case whose other side
     * already has a rule.
     */
    private static final int FIRST_PART = 8;

    private static final int QUICK_PART = 1000;
    private static final int CASE_PART = 16;
    private static final int MAX_CONDITIONS = 40;
    private static final int MAX_LONG_CASE_SEARCHES = 3;

    /** The answers to a counting problem soon exceed this. */
    private static final int SMALL_ANSWER = 1000;

    /**
     * With v values there are about 4^v possible arguments of a factorial, so counting formulas are sought only up to
     * this v.
     */
    private static final int MAX_VALUES_TO_COUNT_BY = 4;

    /** A case needs this many training inputs to get a rule of its own. */
    private static final int MIN_IN_CASE = 8;

    /**
     * A split by a condition in which one side has a rule.
     *
     * @param holds whether that is the side on which the condition holds
     * @param rest the data of the other side
     */
    private record SolvedCase(Expression condition, boolean holds, Expression rule, Dataset rest) {
        Expression with(Expression other) {
            return Expression.of(Operator.IF, condition, holds ? rule : other, holds ? other : rule);
        }
    }

    private SearchStrategy() {}

    /**
     * Runs the stages until one finds a rule. Most rules are found quickly, so cases are tried before the long search.
     */
    static RuleSelector search(Dataset data, long steps, DoubleConsumer progress) {
        RuleSelector selector = fitted(data, steps);
        formulas(data, selector, new Budget(steps / FIRST_PART, share -> progress.accept(share / 10)));
        if (selector.best().isEmpty() && mayCount(data) && !hasLargeAnswers(data)) {
            CountSearch.run(data, selector, steps / FIRST_PART);
        }
        if (selector.best().isEmpty()) {
            cases(data, selector, steps, true);
        }
        if (selector.best().isEmpty()) {
            formulas(data, selector, new Budget(steps, share -> progress.accept(0.4 + 0.6 * share)));
        }
        return selector;
    }

    /** Returns, in words, the kinds of rule that a search of this data tries. */
    static List<String> kinds(Dataset data) {
        boolean hasFewWords = data.words().size() <= MAX_WORDS;
        List<String> tried = new ArrayList<>(data.isSequence() ? List.of("periods") : List.of());
        if (data.isNumeric() || (data.isSequence() && hasFewWords)) {
            tried.addAll(data.isSequence() ? List.of("polynomials", "recurrences") : List.of("polynomials"));
        }
        tried.addAll(mayCount(data) ? List.of("factorials, binomials and powers") : List.of());
        if (data.isNumeric() || hasFewWords) {
            tried.add((data.isNumeric() ? "short expressions" : "short conditions")
                    + (data.isTable() ? "" : " in " + data.variables().size() + " features of the input"));
            tried.addAll(data.trainingSize() >= 2 * MIN_IN_CASE ? List.of("rules by cases") : List.of());
        }
        return tried;
    }

    private static boolean mayCount(Dataset data) {
        return data.isNumeric()
                && data.isTable()
                && data.words().size() > MAX_WORDS
                && data.statedVariables().size() <= MAX_VALUES_TO_COUNT_BY;
    }

    private static boolean hasLargeAnswers(Dataset data) {
        return IntStream.range(0, data.size()).anyMatch(input -> Math.abs(data.answer(input)) > SMALL_ANSWER);
    }

    private static RuleSelector fitted(Dataset data, long steps) {
        RuleSelector selector = new RuleSelector(data);
        DirectFits.offer(data, selector);
        if (mayCount(data) && hasLargeAnswers(data)) {
            CountSearch.run(data, selector, steps / FIRST_PART);
        }
        return selector;
    }

    private static Optional<Expression> ruleOf(Dataset data, long steps) {
        if (data.trainingSize() - data.tinyCount() < MIN_IN_CASE || data.trainingSize() == data.size()) {
            return Optional.empty();
        }
        RuleSelector selector = fitted(data, steps);
        formulas(data, selector, new Budget(steps, share -> {}));
        return selector.best().map(RuleSelector.Fit::rule);
    }

    private static void formulas(Dataset data, RuleSelector selector, Budget budget) {
        int words = data.words().size();
        long steps = budget.left();
        if (data.isNumeric() && words > 1) {
            budget.allow(words == 2 ? 0.05 : words <= MAX_WORDS ? 0.5 : 1);
            new FormulaSearch(data, budget, selector, false).run();
        }
        if (words == 2) {
            budget.allow(1);
            new FormulaSearch(data, budget, selector, true).run();
        }
        for (int index = 0;
                words > 2
                        && words <= MAX_WORDS
                        && index < words
                        && selector.best().isEmpty();
                index++) {
            splitOff(data.words().get(index), data, steps / words / (data.isNumeric() ? 2 : 1))
                    .ifPresent(selector::offer);
        }
    }

    /** Returns a rule of the form "this word when a condition holds, else another rule". */
    private static Optional<Expression> splitOff(Expression.Word word, Dataset data, long steps) {
        if (!(ruleOf(data.oneAgainstTheRest(word), steps).orElse(null) instanceof Expression.Apply choice)
                || choice.operator() != Operator.IF) {
            return Optional.empty();
        }
        SolvedCase solved = new SolvedCase(
                choice.operand(0),
                choice.operand(1).equals(word),
                word,
                data.where(input -> data.answer(input) != word.code()));
        return ruleOf(solved.rest(), steps).map(solved::with);
    }

    /**
     * Searches briefly on both sides of each simple condition. Where only one side gets a rule, it searches the other
     * side for longer, and may split that side once more.
     */
    private static void cases(Dataset data, RuleSelector selector, long steps, boolean maySplitAgain) {
        List<SolvedCase> solvedCases = new ArrayList<>();
        for (Expression condition : conditions(data)) {
            Dataset within = data.where(input -> condition.at(data.point(input)) == 1);
            Dataset without = data.where(input -> condition.at(data.point(input)) != 1);
            if (Math.min(within.trainingSize(), without.trainingSize()) >= MIN_IN_CASE) {
                Optional<Expression> then = ruleOf(within, steps / QUICK_PART);
                Optional<Expression> otherwise = ruleOf(without, steps / QUICK_PART);
                then.ifPresent(rule -> solvedCases.add(new SolvedCase(condition, true, rule, without)));
                otherwise.ifPresent(rule -> solvedCases.add(new SolvedCase(condition, false, rule, within)));
                then.flatMap(rule -> otherwise.map(other -> Expression.of(Operator.IF, condition, rule, other)))
                        .ifPresent(selector::offer);
            }
        }
        solvedCases.sort(Comparator.comparingDouble(
                solved -> solved.rest().bits() + 10.0 * solved.rule().cost()));
        for (SolvedCase solved : solvedCases.subList(0, Math.min(MAX_LONG_CASE_SEARCHES, solvedCases.size()))) {
            if (selector.best().isEmpty()) {
                ruleOf(solved.rest(), steps / CASE_PART)
                        .or(() -> maySplitAgain ? byCases(solved.rest(), steps / 4) : Optional.empty())
                        .map(solved::with)
                        .ifPresent(selector::offer);
            }
        }
    }

    private static Optional<Expression> byCases(Dataset data, long steps) {
        RuleSelector selector = new RuleSelector(data);
        cases(data, selector, steps, false);
        return selector.best().map(RuleSelector.Fit::rule);
    }

    private static List<Expression> conditions(Dataset data) {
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
