package dev.solverkit.core.judge;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Supported;
import java.util.List;
import java.util.stream.Stream;

/**
 * The verdicts of several solutions.
 *
 * @param reports one for each solution that was judged, in order
 * @param refused the names of the solutions that could not be judged because of a mistake in the job, such as a missing file
 */
@Supported
public record TestReports(List<TestReport> reports, List<String> refused) {
    public TestReports {
        reports = List.copyOf(reports);
        refused = List.copyOf(refused);
    }

    public boolean passed() {
        return refused.isEmpty() && reports.stream().allMatch(TestReport::passed);
    }

    @Override
    public String toString() {
        return Stream.concat(
                        reports.stream().map(TestReport::toString),
                        refused.stream().map(name -> name + " could not be judged"))
                .collect(joining("\n"));
    }
}
