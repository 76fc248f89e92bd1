package dev.solverkit.core.check;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.run.Interaction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An interactor that is called as {@code interactor INPUT OUTFILE ANSWER}, talks to the solution, and ends with
 * testlib's exit codes.
 *
 * @param checker the checker that then gets the OUTFILE as the solution's output. The caller closes it
 */
public record TestlibInteractor(Runner runner, Path files, Optional<OutputChecker> checker) implements Interactor {
    @Override
    public Exchange conduct(Runner solution, Content input, Content answer, CaseRule rule) throws IOException {
        Path outFile = Files.write(files.resolve("output"), new byte[0]);
        List<String> arguments = new ArrayList<>(List.of(
                input.asFile(files.resolve("input")).toString(),
                outFile.toString(),
                answer.asFile(files.resolve("answer")).toString()));
        arguments.addAll(rule.interactorArguments());
        Interaction.Ended ended =
                Interaction.conduct(solution, rule.arguments(), runner, arguments, TestlibPoints::mayAccept);
        Execution run = ended.interactor();
        Optional<TestlibPoints> points = TestlibPoints.of(run, run.errors());
        Ruling ruling = points.isPresent()
                ? points.get().ruling(points.get().mayBeFull(), run.errors())
                : TestlibChecker.ruling(Ruling.INTERACTOR, run, run.errors(), List.of(input, answer));
        // Many interactors crash at the end of their input. Such a crash does not excuse a solution that had already
        // failed.
        boolean excused = ruling.verdict() != Verdict.AC && ended.interactorWasFirst();
        Execution solved = (excused ? ended.solution().excused() : ended.solution()).with(Content.ofFile(outFile));
        if (ruling.verdict() == Verdict.AC && points.isEmpty() && !solved.failed() && checker.isPresent()) {
            ruling = checker.get().check(input, solved.output(), answer, rule);
            if (ruling.verdict() == Verdict.WA && solved.output().isEmpty()) {
                ruling = Ruling.failed(
                        Ruling.INTERACTOR,
                        "it accepted the solution, but left its output file empty, so there is nothing to check or compare",
                        "");
            }
        }
        return new Exchange(solved, ruling, ended.lastLines());
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
