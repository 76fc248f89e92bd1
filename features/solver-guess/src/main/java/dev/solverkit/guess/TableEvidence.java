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
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The answers on each input of some ranges. */
record TableEvidence(Table table, boolean isGrundy, boolean isMultiTest) implements Evidence {
    private static final int MAX_EXCEPTIONS_SHOWN = 20;

    /** Which inputs are legal is mostly one comparison. */
    private static final long BUDGET_FOR_LEGALITY = Guesser.DEFAULT_BUDGET / 20;

    @Override
    public Guess guess(Guesser guesser) {
        return guesser.guess(table.names(), observations(answer -> answer));
    }

    @Override
    public List<String> describe(Conjecture rule) {
        return describe(rule, table.names());
    }

    @Override
    public String solver(Path file, Conjecture rule) throws IOException {
        return new FormulaFile(table).text(file, rule, legality(), isMultiTest);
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

    /** An input for which the function gives an empty string is left out. */
    private List<Observation> observations(UnaryOperator<String> answers) {
        return IntStream.range(0, table.size())
                .mapToObj(cell -> Observation.of(answers.apply(table.cell(cell)), table.values(cell)))
                .filter(seen -> !seen.answer().isEmpty())
                .toList();
    }

    private Optional<Conjecture> legality() {
        List<Observation> all = observations(answer -> answer.isEmpty() ? "refused" : "legal");
        return all.stream().anyMatch(seen -> seen.answer().equals("refused"))
                        && new Guesser(BUDGET_FOR_LEGALITY, share -> {}).guess(table.names(), all)
                                instanceof Conjecture found
                ? Optional.of(found)
                : Optional.empty();
    }

    /** Takes the names of the values. */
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
