package dev.solverkit.guess;

import static java.util.stream.Collectors.joining;

import dev.solverkit.cli.table.Table;
import dev.solverkit.core.Text;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.Guess;
import dev.solverkit.patterns.Guesser;
import dev.solverkit.patterns.Observation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The answers of a brute force on every input of a table, whose ranges {@code --for} gives. */
record TableAnswers(Table table, boolean isGrundy, boolean isMultiTest) implements AnswerSource {
    private static final int MAX_EXCEPTIONS_SHOWN = 20;

    /** A small budget is enough, since legality is usually one comparison. */
    private static final long BUDGET_FOR_LEGALITY = Guesser.DEFAULT_BUDGET / 20;

    @Override
    public Guess guess(Guesser guesser) {
        return guesser.guess(
                table.names(),
                IntStream.range(0, table.size())
                        .filter(this::isAnswered)
                        .mapToObj(cell -> Observation.of(table.cell(cell), table.values(cell)))
                        .toList());
    }

    @Override
    public List<String> describe(Conjecture rule) {
        return describe(rule, table.names());
    }

    @Override
    public String solver(Path file, Conjecture rule) throws IOException {
        return new TableSolverFile(table).text(file, rule, legality(), isMultiTest);
    }

    @Override
    public String more(double factor) {
        return table.axes().stream()
                .map(axis -> "--for "
                        + axis.stretched(Math.pow(factor, 1.0 / table.axes().size())))
                .collect(joining(" "));
    }

    @Override
    public List<String> advice() {
        List<String> advice = new ArrayList<>();
        if (table.axes().size() > 1) {
            advice.add("You can put a number in the place of one name, and guess the rule for each such number.");
        }
        if (!isGrundy && table.answers().stream().anyMatch(answer -> !answer.matches("-?\\d+"))) {
            advice.add("If this is an impartial game, pass --grundy. Its values often show more.");
        }
        return advice;
    }

    @Override
    public List<String> stressOptions() {
        return isGrundy ? List.of("--grundy") : List.of();
    }

    /** Tells whether the solver answered the input of a cell, and did not refuse it. */
    private boolean isAnswered(int cell) {
        return !table.cell(cell).isEmpty();
    }

    /** Returns a rule for which inputs the solver accepts, if it refused some and a rule is found. */
    private Optional<Conjecture> legality() {
        List<Observation> all = IntStream.range(0, table.size())
                .mapToObj(cell -> Observation.of(isAnswered(cell) ? "legal" : "refused", table.values(cell)))
                .toList();
        return !IntStream.range(0, table.size()).allMatch(this::isAnswered)
                        && new Guesser(BUDGET_FOR_LEGALITY, share -> {}).guess(table.names(), all)
                                instanceof Conjecture found
                ? Optional.of(found)
                : Optional.empty();
    }

    /**
     * Returns the lines that list a rule's exceptions and say how many inputs it fits.
     *
     * @param names the names of an input's values
     */
    static List<String> describe(Conjecture rule, List<String> names) {
        List<Observation> exceptions = rule.exceptions();
        String fits = rule.checked() + " inputs, " + rule.heldBack() + " of which were not used to find it.";
        if (exceptions.isEmpty()) {
            return List.of("A conjecture: it fits all " + fits);
        }
        List<String> listed = exceptions.stream()
                .map(seen -> Text.visible(seen.answer()) + " at "
                        + IntStream.range(0, seen.values().size())
                                .mapToObj(index ->
                                        names.get(index) + "=" + seen.values().get(index))
                                .collect(joining(" ")))
                .toList();
        return List.of(
                "Exceptions: " + Text.some(listed, MAX_EXCEPTIONS_SHOWN), "A conjecture: it fits the other " + fits);
    }
}
