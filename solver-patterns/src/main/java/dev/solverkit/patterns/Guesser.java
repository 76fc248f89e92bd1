package dev.solverkit.patterns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * Finds the simplest rule that gives a table's answers. It finds a rule on the smaller two thirds of the inputs, and believes it
 * only if the rest agree and the rule is much shorter than the answers. The result is the same on any machine.
 */
public final class Guesser {
    /** In steps of about one operation on two numbers. */
    public static final long DEFAULT_BUDGET = 1_200_000_000L;

    /** With fewer inputs it does not try. */
    public static final int MIN_INPUTS = 12;

    /** With fewer, that there is no rule says little. */
    private static final int INPUTS_FOR_A_NO = 24;

    /** More different answers are not told apart by conditions. */
    private static final int MAX_WORDS = 4;

    private final long steps;
    private final DoubleConsumer progress;

    /** Has the default budget, and shows no progress. */
    public Guesser() {
        this(DEFAULT_BUDGET, share -> {});
    }

    /** Takes the budget, and who is told which share of it has been spent. */
    public Guesser(long steps, DoubleConsumer progress) {
        this.steps = steps;
        this.progress = progress;
    }

    /**
     * Looks for a rule. If the answers are numbers, those that do not fit in a long are left out.
     *
     * @param names of the values in each observation, as the rule is to show them
     */
    public Guess guess(List<String> names, List<Observation> observations) {
        if (observations.stream().anyMatch(seen -> seen.values().size() != names.size())) {
            throw new IllegalArgumentException("each observation needs a value for each of " + names);
        }
        Data data = new Data(observations);
        if (data.size() < MIN_INPUTS) {
            return new Guess.TooFew(data.size());
        }
        Referee referee = search(data, new Budget(steps, progress), 1);
        if (referee.best().isPresent()) {
            return new Conjecture(names, data, referee.best().get());
        }
        return data.size() < INPUTS_FOR_A_NO
                ? new Guess.TooFew(data.size())
                : new Guess.NoRule(data.size(), tried(data), referee.refuted().map(new Notation(names)::sentence));
    }

    private Referee search(Data data, Budget budget, double share) {
        Referee referee = new Referee(data, budget);
        Sequences.offer(data, referee);
        int words = data.words().size();
        if (data.isNumeric() && words > 1) {
            budget.allow(words == 2 ? share / 20 : words <= MAX_WORDS ? share / 2 : share);
            new FormulaSearch(data, budget, referee, false).run();
        }
        if (words == 2) {
            budget.allow(share);
            new FormulaSearch(data, budget, referee, true).run();
        }
        for (int index = 0;
                words > 2
                        && words <= MAX_WORDS
                        && index < words
                        && referee.best().isEmpty();
                index++) {
            splitOff(data.words().get(index), data, budget, share / (words - index))
                    .ifPresent(referee::offer);
        }
        return referee;
    }

    /** Returns a rule for when the answer is one word, followed by one for the other answers. */
    private Optional<Expression> splitOff(Expression.Word word, Data data, Budget budget, double share) {
        Data whether = new Data(data.observations().stream()
                .map(seen -> new Observation(seen.values(), seen.answer().equals(word.text()) ? "yes" : "no"))
                .toList());
        Data rest = new Data(data.observations().stream()
                .filter(seen -> !seen.answer().equals(word.text()))
                .toList());
        if (rest.size() < MIN_INPUTS) {
            return Optional.empty();
        }
        return search(whether, budget, share)
                .best()
                .map(Referee.Fit::rule)
                .flatMap(first -> first instanceof Expression.Apply choice && choice.operator() == Operator.IF
                        ? Optional.of(choice)
                        : Optional.empty())
                .flatMap(choice -> search(rest, budget, share).best().map(others -> {
                    Expression otherwise = inWordsOf(data, others.rule());
                    boolean holdsForWord =
                            ((Expression.Word) choice.operand(1)).text().equals("yes");
                    return Expression.of(
                            Operator.IF,
                            choice.operand(0),
                            holdsForWord ? word : otherwise,
                            holdsForWord ? otherwise : word);
                }));
    }

    /** Words have other codes in other data. */
    private static Expression inWordsOf(Data data, Expression rule) {
        if (rule instanceof Expression.Word word) {
            return data.words().stream()
                    .filter(own -> own.text().equals(word.text()))
                    .findFirst()
                    .orElseThrow();
        } else if (rule instanceof Periodic periodic) {
            return new Periodic(
                    periodic.index(),
                    periodic.start(),
                    periodic.values().stream()
                            .map(value -> inWordsOf(data, value))
                            .toList(),
                    periodic.added());
        } else if (rule instanceof Expression.Apply choice && choice.operator() == Operator.IF) {
            return Expression.of(
                    Operator.IF,
                    choice.operand(0),
                    inWordsOf(data, choice.operand(1)),
                    inWordsOf(data, choice.operand(2)));
        }
        return rule;
    }

    private static List<String> tried(Data data) {
        boolean isSequence = data.variables().size() == 1;
        List<String> tried = new ArrayList<>(isSequence ? List.of("periods") : List.of());
        if (data.isNumeric() || (isSequence && data.words().size() <= MAX_WORDS)) {
            tried.addAll(isSequence ? List.of("polynomials", "linear recurrences") : List.of("polynomials"));
        }
        if (data.isNumeric() || data.words().size() <= MAX_WORDS) {
            tried.add(data.isNumeric() ? "short expressions" : "short conditions");
        }
        return tried;
    }
}
