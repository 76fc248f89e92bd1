package dev.solverkit.guess;

import static java.util.stream.Collectors.joining;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Json;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.Written;
import dev.solverkit.cli.scaffold.SourceFile;
import dev.solverkit.cli.table.Sweep;
import dev.solverkit.cli.table.SweepOptions;
import dev.solverkit.cli.table.Table;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.report.GeneratedSource;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.process.Words;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.Guess;
import dev.solverkit.patterns.Guesser;
import dev.solverkit.patterns.Observation;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Find a simple rule that gives a table's answers.",
        footer = {
            "  solver guess Rules.java N K --for N=0..60 --for K=1..12",
            "  solver guess octal 0.77 N --for N=0..300 --grundy",
            "  solver guess brute.py N --for N=1..100 --java Formula.java"
        })
final class GuessCommand implements Action {
    /** What {@code --json} prints. */
    record Guessed(@Nullable String rule, int checked, int heldBack, List<Observation> exceptions) {}

    static final String NAME = "guess";
    private static final int AMPLE_INPUTS = 120;
    private static final int MAX_EXCEPTIONS_SHOWN = 20;

    /** Which inputs are legal is mostly one comparison. */
    private static final long BUDGET_FOR_LEGALITY = Guesser.DEFAULT_BUDGET / 20;

    @Mixin
    SweepOptions options = new SweepOptions();

    @Option(names = "--java", paramLabel = "FILE", description = "Also write the rule as a solver.")
    @Written
    @Nullable
    Path java;

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    private final Solvers solvers;
    private final GlobalOptions global;
    private final Sweep sweep;
    private final Terminal terminal;

    @Inject
    GuessCommand(Solvers solvers, GlobalOptions global, Sweep sweep, Terminal terminal) {
        this.global = global;
        this.solvers = solvers;
        this.sweep = sweep;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Table table = options.table();
        if (java != null) {
            SourceFile.requireGoodName(java);
        }
        GeneratedSource target = java == null ? null : new GeneratedSource(java, NAME);
        sweep.fill(table, options).ifPresent(reason -> {
            throw new UsageException(reason);
        });
        Guess guess = new Guesser(
                        Guesser.DEFAULT_BUDGET, share -> terminal.status(Progress.bar(share, "looking for a rule")))
                .guess(table.names(), observations(table, answer -> answer));
        terminal.clearStatus();
        if (guess instanceof Guess.TooFew few) {
            throw new UsageException(Text.count(few.inputs(), "answer") + " cannot tell a rule from chance. Try "
                    + ranges(table, (double) AMPLE_INPUTS / Math.max(1, few.inputs())));
        }
        if (json) {
            Json.print(
                    guess instanceof Conjecture found
                            ? new Guessed(found.rule(), found.checked(), found.heldBack(), found.exceptions())
                            : new Guessed(null, 0, 0, List.of()),
                    terminal);
        }
        if (guess instanceof Guess.NoRule none) {
            throw noRule(none, table);
        }
        Conjecture rule = (Conjecture) guess;
        List<String> lines = new ArrayList<>(describe(rule, table));
        if (java != null && target != null) {
            boolean multiTest = solvers.has(options.solver)
                    && solvers.solver(options.solver).multiTest();
            target.write(
                    GeneratedSource.marked(NAME, new FormulaFile(table).text(java, rule, legality(table), multiTest)));
            lines.addAll(nextSteps(java));
        }
        if (!json) {
            lines.forEach(terminal::print);
        }
        return ExitCode.OK;
    }

    /** An input for which the function gives an empty string is left out. */
    private static List<Observation> observations(Table table, UnaryOperator<String> answers) {
        return IntStream.range(0, table.size())
                .mapToObj(cell -> Observation.of(answers.apply(table.cell(cell)), table.values(cell)))
                .filter(seen -> !seen.answer().isEmpty())
                .toList();
    }

    private static Optional<Conjecture> legality(Table table) {
        List<Observation> all = observations(table, answer -> answer.isEmpty() ? "refused" : "legal");
        return all.stream().anyMatch(seen -> seen.answer().equals("refused"))
                        && new Guesser(BUDGET_FOR_LEGALITY, share -> {}).guess(table.names(), all)
                                instanceof Conjecture found
                ? Optional.of(found)
                : Optional.empty();
    }

    private static List<String> describe(Conjecture rule, Table table) {
        List<Observation> exceptions = rule.exceptions();
        String fits = rule.checked() + " inputs, " + rule.heldBack() + " of which were not used to find it.";
        if (exceptions.isEmpty()) {
            return List.of(rule.rule(), "A conjecture: it fits all " + fits);
        }
        List<String> listed = exceptions.stream()
                .map(seen -> seen.answer() + " at "
                        + IntStream.range(0, seen.values().size())
                                .mapToObj(index -> table.names().get(index) + "="
                                        + seen.values().get(index))
                                .collect(joining(" ")))
                .toList();
        return List.of(
                rule.rule(),
                "Exceptions: " + Text.some(listed, MAX_EXCEPTIONS_SHOWN),
                "A conjecture: it fits the other " + fits);
    }

    private List<String> nextSteps(Path file) {
        List<String> stress =
                new ArrayList<>(List.of("solver", "stress", file.toString(), "--reference", options.solver));
        stress.addAll(options.grundy ? List.of("--grundy") : List.of());
        stress.addAll(global.words());
        return List.of(
                "Wrote " + file + ". Check it on more inputs, and then make the file to submit:",
                "  " + Words.join(stress),
                "  " + SourceFile.bundling(file));
    }

    private NoVerdictException noRule(Guess.NoRule none, Table table) {
        boolean inWords = table.answers().stream().anyMatch(answer -> !answer.matches("-?\\d+"));
        List<String> detail = new ArrayList<>(List.of("Tried: "
                + String.join(", ", none.tried().isEmpty() ? List.of("the same answer for all") : none.tried()) + "."));
        none.refuted()
                .ifPresent(rule ->
                        detail.add("This fits the smaller inputs, but not the larger: " + Text.clip(rule, 200)));
        detail.add("Next, try more inputs, as with " + ranges(table, 4) + ".");
        if (table.axes().size() > 1) {
            detail.add("Or put a number in the place of one name, and guess the rule for each such number.");
        }
        if (inWords) {
            detail.add("Or pass --grundy, if this is an impartial game. Its values often show more.");
        }
        return new NoVerdictException(
                "no simple rule fits the " + none.inputs() + " answers", String.join("\n", detail));
    }

    /** Returns the options for so many times the inputs. */
    private static String ranges(Table table, double factor) {
        return table.axes().stream()
                .map(axis -> "--for "
                        + axis.stretched(Math.pow(factor, 1.0 / table.axes().size())))
                .collect(joining(" "));
    }
}
