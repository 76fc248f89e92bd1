package dev.solverkit.packages.cms;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.packages.model.PackageFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The tests of a task, as {@code gen/GEN} lists them, or else as {@code n_input} counts them.
 *
 * @param points the points of each subtask. The list is empty if there are no subtasks
 */
record CmsTestList(List<Test> tests, List<Double> points) {
    static final String FILE = "gen/GEN";
    private static final int MAX_TESTS = 100_000;

    /**
     * One test.
     *
     * @param subtask counted from 1, or 0 before the first subtask
     * @param arguments the generator's arguments, if it makes this test
     * @param copy the file of which the input is a copy
     */
    record Test(int number, int subtask, Optional<List<String>> arguments, Optional<String> copy) {
        String name() {
            return String.format(Locale.ROOT, "%03d", number);
        }

        String input() {
            return "input/input" + number + ".txt";
        }

        String answer() {
            return "output/output" + number + ".txt";
        }
    }

    /** Throws a {@link UsageException} where CMS would refuse the task. */
    static CmsTestList of(PackageFiles files, CmsSettings settings) {
        CmsTestList listed = parse(files.text(FILE));
        long count = settings.testCount().orElse(listed.tests.size());
        if (count == 0) {
            throw new UsageException(
                    files.has("gen/cases.gen")
                            ? "this task lists its tests in task-maker's gen/cases.gen, which SolverKit does not read"
                            : "this task has no n_input in task.yaml, and no test in " + FILE);
        } else if (count > MAX_TESTS) {
            throw new UsageException("a task may have " + MAX_TESTS + " tests, but this has " + count);
        } else if (count == listed.tests.size()) {
            return listed;
        } else if (files.has(FILE) && !settings.statesScoring()) {
            throw new UsageException("task.yaml has n_input " + count + ", but " + FILE + " lists "
                    + Text.count(listed.tests.size(), "test"));
        }
        return new CmsTestList(
                IntStream.range(0, (int) count)
                        .mapToObj(number -> new Test(number, 0, Optional.empty(), Optional.empty()))
                        .toList(),
                List.of());
    }

    /** Each line has a generator's arguments, or a comment "ST: POINTS" that starts a subtask, or a comment "COPY: FILE". */
    private static CmsTestList parse(String text) {
        List<Test> tests = new ArrayList<>();
        List<Double> points = new ArrayList<>();
        for (String line : text.lines().toList()) {
            String[] parts = line.split("#", 2);
            String arguments = parts[0].strip();
            String comment = parts.length > 1 ? parts[1].strip() : "";
            if (!arguments.isEmpty() && comment.matches("(ST|COPY):.*")) {
                throw new UsageException(FILE + ": a line may have arguments or a command, but \"" + Text.clip(line, 60)
                        + "\" has both");
            } else if (!arguments.isEmpty()) {
                tests.add(new Test(
                        tests.size(), points.size(), Optional.of(List.of(arguments.split("\\s+"))), Optional.empty()));
            } else if (comment.startsWith("COPY:")) {
                tests.add(new Test(
                        tests.size(),
                        points.size(),
                        Optional.empty(),
                        Optional.of(comment.replaceFirst("COPY:\\s*(\\./)?", ""))));
            } else if (comment.startsWith("ST:")) {
                points.add(
                        Settings.number(comment.substring("ST:".length()).strip(), FILE + ": the points of a subtask"));
            }
        }
        return new CmsTestList(tests, points);
    }
}
