package dev.solverkit.runner.command;

import dev.solverkit.api.InputException;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.program.Program;
import dev.solverkit.runner.console.Progress;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Answerer;
import dev.solverkit.runner.host.ProgramHost;
import dev.solverkit.runner.host.SolverHost;
import dev.solverkit.runner.table.Table;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fills in a table. */
final class Sweep {

    private final Programs programs;
    private final SolverHost host;
    private final Terminal terminal;
    private @Nullable String firstRefusal;
    private SolverHost.@Nullable Crashed firstCrash;
    private int crashes;

    @Inject
    Sweep(Programs programs, SolverHost host, Terminal terminal) {
        this.programs = programs;
        this.host = host;
        this.terminal = terminal;
    }

    /**
     * Returns why every cell is empty, if that is so.
     *
     * @throws SolverHost.Crashed for the first crash, when the table is full. A crash costs only its own cell
     */
    Optional<String> fill(Table table, SweepOptions options) throws IOException {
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
            host.run(plugin.solver().reloaded(), "", calls -> work.accept(calls.answerer(options.grundy)));
        } else {
            new ProgramHost(terminal, programs.platform()).run(program, work);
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
        } catch (SolverHost.Crashed e) {
            firstCrash = crashes++ == 0 ? e.at("input \"" + Text.clip(input, 200) + "\": ") : firstCrash;
            return Verdict.RTE.name();
        }
    }
}
