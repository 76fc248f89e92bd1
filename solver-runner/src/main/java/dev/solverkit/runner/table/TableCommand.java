package dev.solverkit.runner.table;

import static java.util.stream.Collectors.joining;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.SolverCrashed;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.Written;
import dev.solverkit.cli.table.Sweep;
import dev.solverkit.cli.table.SweepOptions;
import dev.solverkit.cli.table.Table;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.report.Xml;
import dev.solverkit.runner.watch.WatchOption;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Sweep values through a solver's input, to see a pattern.",
        footer = {
            "  solver table dirichlet A B 1000 --for A=1..32 --for B=1..10",
            "  solver table octal 0.77 N --for N=0..99 --grundy",
            "  solver table Rules.java A B --for A=0..30 --for B=0..30 --where second",
            "  solver table stones K N N --for K=0..8 --for N=1..60 --svg stones.svg"
        })
public final class TableCommand implements Action {
    @Mixin
    SweepOptions options = new SweepOptions();

    @Option(names = "--where", paramLabel = "ANSWER", description = "List only the inputs with this answer.")
    @Nullable
    String where;

    @Option(names = "--csv", description = "Print CSV instead of a grid.")
    boolean csv;

    @Option(names = "--svg", paramLabel = "FILE", description = "Write a heat map instead.")
    @Written
    @Nullable
    Path svg;

    @Mixin
    WatchOption watch = new WatchOption();

    private final Sweep sweep;
    private final Terminal terminal;

    @Inject
    TableCommand(Sweep sweep, Terminal terminal) {
        this.sweep = sweep;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        try (UserFile picture = svg == null ? null : Xml.file(svg)) {
            if (picture != null) {
                picture.markUnfinished(HeatMap.UNFINISHED::print);
            }
            return run(picture);
        }
    }

    private ExitCode run(@Nullable UserFile picture) throws IOException {
        Table table = options.table();
        if (options.ranges.size() > 2 && (where == null || svg != null)) {
            throw new UsageException("a grid takes one or two --for, but has " + options.ranges.size()
                    + ". With --where, a list takes more");
        }
        try {
            Optional<String> whyEmpty = sweep.fill(table, options, false);
            if (whyEmpty.isPresent() && options.grundy) {
                throw new UsageException(whyEmpty.get());
            }
            whyEmpty.ifPresent(terminal::error);
        } catch (SolverCrashed e) {
            show(table, picture);
            throw e;
        }
        show(table, picture);
        return ExitCode.OK;
    }

    private void show(Table table, @Nullable UserFile picture) throws IOException {
        if (picture != null) {
            picture.write(new HeatMap(table)::print);
        }
        if (where != null) {
            list(table, where.strip());
        } else if (csv) {
            CsvTable.write(table, terminal.out());
        } else if (picture == null) {
            new TextGrid(table, terminal.width()).lines().forEach(terminal::print);
        }
    }

    private void list(Table table, String answer) {
        if (csv) {
            terminal.print(String.join(",", table.names()));
        }
        IntStream.range(0, table.size())
                .filter(cell -> table.cell(cell).equals(answer))
                .mapToObj(cell -> csv
                        ? LongStream.of(table.values(cell))
                                .mapToObj(String::valueOf)
                                .collect(joining(","))
                        : table.input(cell).strip().replaceAll("\\s+", " "))
                .forEach(terminal::print);
        if (!table.isEmpty() && !table.answers().contains(answer)) {
            terminal.error(
                    "no input has that answer. The answers are " + Text.clip(String.join(", ", table.answers()), 100));
        }
    }
}
