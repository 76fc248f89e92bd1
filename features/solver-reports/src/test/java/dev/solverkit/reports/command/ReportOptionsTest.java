package dev.solverkit.reports.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Overview;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** The command here only emits the events of one program that passes one case. */
class ReportOptionsTest {
    private final Events events = new Events();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --csv       | '=sol,AC,,1,1,,,
            --html      | passed: 1 program, 1 AC
            --junit-xml | <testcase name="first" classname="=sol"
            """, quoteCharacter = '`')
    void aReportIsWrittenAndALaterRefusedCallWithdrawsIt(String option, String result) throws IOException {
        Path file = folder.resolve("report");
        AddOn addOn = CommandLine.populateCommand(addOnOf(option), option, file.toString());

        assertThat(addOn.commands()).contains("test");
        assertThat(addOn.around(this::judge)).isEqualTo(ExitCode.OK);
        assertThat(file).content().contains(result);

        addOnOf(option).refused(List.of("test", option + "=" + file));

        assertThat(file).content().doesNotContain(result);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--csv", "--html", "--junit-xml"})
    void withoutItsOptionAReportOnlyRunsTheCommand(String option) throws IOException {
        assertThat(addOnOf(option).around(() -> ExitCode.SOLVER_FAILED)).isEqualTo(ExitCode.SOLVER_FAILED);
        assertThat(folder).isEmptyDirectory();
    }

    private AddOn addOnOf(String option) {
        return option.equals("--csv")
                ? new CsvOption(events)
                : option.equals("--html") ? new HtmlOption(events) : new JUnitOption(events);
    }

    private ExitCode judge() {
        TestReport report = new TestReport(
                Subject.of(new Program.Command("=sol", List.of())),
                new Conditions(Rules.UNSTATED, true, true, true, "tokens"),
                List.of(CaseResult.notRun("first", Verdict.AC, "")),
                List.of(),
                Verdict.AC,
                List.of(),
                List.of("first"));
        events.accept(report);
        events.accept(Overview.of("tests", List.of(report), List.of("=sol")));
        return ExitCode.OK;
    }
}
