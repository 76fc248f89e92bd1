package dev.solverkit.cli.table;

import dev.solverkit.api.InputException;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.SolverCrashed;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.host.Answerer;
import dev.solverkit.cli.host.ProgramHost;
import dev.solverkit.cli.host.SolverHost;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Program;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fills in a table with the answers of a solver or a program. */
public final class Sweep {

    private final Programs programs;
    private final SolverHost host;
    private final Provider<ProgramHost> processes;
    private final Terminal terminal;
    private @Nullable String firstRefusal;
    private @Nullable SolverCrashed firstCrash;
    private int crashes;

    @Inject
    Sweep(Programs programs, SolverHost host, Provider<ProgramHost> processes, Terminal terminal) {
        this.processes = processes;
        this.programs = programs;
        this.host = host;
        this.terminal = terminal;
    }

    /**
     * Fills in the table. Returns the reason if every cell is empty.
     *
     * @param byRules whether a game's moves give the answers, even if the game has a formula
     * @throws SolverCrashed for the first crash, after the table is filled. A crash costs only its own cell
     */
    public Optional<String> fill(Table table, SweepOptions options, boolean byRules) throws IOException {
        Program program = options.grundy ? programs.impartial(options.solver) : programs.answering(options.solver);
        List<String> reasons = new ArrayList<>();
        Consumer<Answerer> work = answerer -> {
            fill(table, answerer);
            reasons.add(
                    firstRefusal == null
                            ? answerer.whySilent()
                            : "every input was refused. The first: " + firstRefusal);
        };
        if (program instanceof Program.Plugin plugin) {
            Task task = options.grundy
                    ? Task.GRUNDY
                    : byRules && plugin.solver().hasFormula() ? Task.BRUTE_FORCE : Task.SOLVE;
            host.run(plugin.solver(), "", calls -> work.accept(calls.answerer(task)));
        } else {
            processes.get().run(program, work);
        }
        return table.isEmpty() ? reasons.stream().findFirst() : Optional.empty();
    }

    private void fill(Table table, Answerer answerer) {

        for (int cell = 0; cell < table.size(); cell++) {
            table.set(cell, answer(answerer, table.input(cell)));
            int done = cell;
            terminal.progress(() -> Progress.bar((double) done / table.size(), Text.count(done, "input")));
        }
        terminal.clearStatus();
        if (firstCrash != null) {
            throw firstCrash.at(crashes > 1 ? crashes + " cells crashed. The first is " : "");
        }
    }

    private String answer(Answerer answerer, String input) {
        try {
            return answerer.answer(input);
        } catch (InputException | TooLargeException e) {
            firstRefusal = firstRefusal == null ? e.getMessage() : firstRefusal;
            return "";
        } catch (SolverCrashed e) {
            firstCrash = crashes++ == 0 ? e.at("input \"" + Text.clip(input, 200) + "\": ") : firstCrash;
            return Verdict.RTE.name();
        }
    }
}
