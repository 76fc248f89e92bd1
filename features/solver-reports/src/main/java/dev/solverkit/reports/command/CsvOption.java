package dev.solverkit.reports.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.Csv;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Written;
import dev.solverkit.core.Text;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Overview;
import dev.solverkit.exec.process.Usage;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Has {@code test} also write a row for each program, for a spreadsheet. */
final class CsvOption extends ReportOption {
    private static final List<String> HEADER =
            List.of("program", "verdict", "score", "passed", "cases", "millis", "memoryBytes", "remark");

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write a row for each program, for a spreadsheet.")
    @Written
    @Nullable
    Path file;

    private final Events events;

    @Inject
    CsvOption(Events events) {
        super("--csv", "test");
        this.events = events;
    }

    @Override
    @Nullable
    Path file() {
        return file;
    }

    @Override
    ExitCode report(Action command, Path path) throws IOException {
        return new OverviewFile(
                        new UserFile(path, Optional.empty()),
                        overviews -> out -> Csv.write(rows(overviews), new OutputStreamWriter(out, UTF_8)))
                .around(command, events);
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
