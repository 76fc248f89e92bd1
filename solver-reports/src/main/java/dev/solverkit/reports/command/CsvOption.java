package dev.solverkit.reports.command;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.Csv;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Written;
import dev.solverkit.core.Text;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.report.ReportFile;
import dev.solverkit.exec.process.Usage;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Has {@code test} also write a row for each program, for a spreadsheet. */
final class CsvOption implements AddOn {
    private static final List<String> HEADER =
            List.of("program", "verdict", "score", "passed", "cases", "millis", "memoryBytes", "remark");

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write a row for each program, for a spreadsheet.")
    @Written
    @Nullable
    Path file;

    private final Events events;

    @Inject
    CsvOption(Events events) {
        this.events = events;
    }

    @Override
    public Set<String> commands() {
        return Set.of("test");
    }

    @Override
    public ExitCode around(Action command) throws IOException {
        if (file == null) {
            return command.run();
        }
        // A sheet to which its user has added a column is no longer ours.
        ReportFile report = new ReportFile(file, String.join(",", HEADER) + "\n");
        return OverviewFile.around(command, events, overviews -> report.print(out -> Csv.write(rows(overviews), out)));
    }

    private static List<List<String>> rows(List<Overview> overviews) {
        return Stream.concat(
                        Stream.of(HEADER),
                        overviews.stream()
                                .flatMap(overview -> overview.rows().stream()
                                        .map(row -> cells(row, overview.cases().size()))))
                .toList();
    }

    private static List<String> cells(Overview.Row row, int cases) {
        Usage used = row.usage();
        return Stream.of(
                        row.name(),
                        row.verdict(),
                        row.points(),
                        row.accepted(),
                        cases,
                        used.equals(Usage.NONE) ? "" : used.time().toMillis(),
                        used.peakBytes() == 0 ? "" : used.peakBytes(),
                        row.remark())
                .map(cell -> Text.visible(cell.toString()))
                .toList();
    }
}
