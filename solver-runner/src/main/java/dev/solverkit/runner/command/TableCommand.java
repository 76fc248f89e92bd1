package dev.solverkit.runner.command;

import dev.solverkit.api.InputException;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.report.ReportFile;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Answerer;
import dev.solverkit.runner.host.ProgramHost;
import dev.solverkit.runner.host.SolverHost;
import dev.solverkit.runner.table.CsvTable;
import dev.solverkit.runner.table.HeatMap;
import dev.solverkit.runner.table.Table;
import dev.solverkit.runner.table.TextGrid;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Sweep one or two values through a solver's input, to see a pattern.",
        footer = {
            "  solver table dirichlet A B 1000 --for A=1..32 --for B=1..10",
            "  solver table stones K N N --for K=0..8 --for N=1..60 --svg stones.svg"
        })
final class TableCommand implements Action {
    @Parameters(index = "0", paramLabel = "SOLVER", description = "An id, a source file or any other program.")
    String id;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "TEMPLATE",
            description = "The input, with names in place of the values to sweep.")
    List<String> template;

    @Option(
            names = "--for",
            required = true,
            paramLabel = "NAME=FROM..TO",
            description = "The first gives the rows, and a second the columns.")
    List<String> ranges = new ArrayList<>();

    @Option(names = "--csv", description = "Print CSV instead of a grid.")
    boolean csv;

    @Option(names = "--svg", paramLabel = "FILE", description = "Write a heat map instead.")
    @Nullable
    Path svg;

    @Mixin
    WatchOption watch = new WatchOption();

    private final Programs programs;
    private final ProgramHost programHost;
    private final SolverHost host;
    private final Terminal terminal;
    private @Nullable String firstRefusal;
    private SolverHost.@Nullable Crashed firstCrash;
    private int crashes;

    @Inject
    TableCommand(Programs programs, SolverHost host, Terminal terminal) {
        this.programs = programs;
        programHost = new ProgramHost(terminal);
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Table table = new Table(id, template, ranges);
        ReportFile picture = svg == null ? null : new ReportFile(svg);
        try {
            Program program = programs.answering(id);
            if (program instanceof Program.Plugin plugin) {
                host.run(plugin.solver(), "", calls -> fill(table, calls));
            } else {
                programHost.run(program, answerer -> fill(table, answerer));
            }
        } catch (SolverHost.Crashed e) {
            show(table, picture);
            throw e;
        }
        show(table, picture);
        return ExitCode.OK;
    }

    /** A crash costs only its own cell. The first is thrown when the table is full. */
    private void fill(Table table, Answerer calls) {
        for (int cell = 0; cell < table.size(); cell++) {
            table.set(cell, answer(calls, table.input(cell)));
        }
        if (firstCrash != null) {
            throw firstCrash.at(crashes > 1 ? crashes + " cells crashed. The first is " : "");
        } else if (table.isEmpty()) {
            terminal.error(
                    firstRefusal == null
                            ? calls.whySilent()
                            : "every cell is empty. The first input was refused: " + firstRefusal);
        }
    }

    private void show(Table table, @Nullable ReportFile picture) throws IOException {
        if (picture != null) {
            picture.write(new HeatMap(table));
        }
        if (csv) {
            CsvTable.write(table, terminal.out());
        } else if (picture == null) {
            new TextGrid(table, terminal.width()).lines().forEach(terminal::print);
        }
    }

    private String answer(Answerer calls, String input) {
        try {
            return calls.answer(input);
        } catch (InputException | TooLargeException e) {
            firstRefusal = firstRefusal == null ? e.getMessage() : firstRefusal;
            return "";
        } catch (SolverHost.Crashed e) {
            firstCrash = crashes++ == 0 ? e.at("input \"" + Text.clip(input, 200) + "\": ") : firstCrash;
            return Verdict.RTE.name();
        }
    }
}
