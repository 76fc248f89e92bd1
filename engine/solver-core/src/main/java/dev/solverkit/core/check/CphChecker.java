package dev.solverkit.core.check;

import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A Python script that is called as {@code checker INPUT OUTPUT}, as CPH does. Any exit code but 0 rejects the output. */
record CphChecker(Runner runner, Path files) implements OutputChecker {

    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        Execution run = runner.run(
                Content.EMPTY,
                List.of(
                        input.asFile(files.resolve("input")).toString(),
                        output.asFile(files.resolve("output")).toString()));
        if (!run.failed()) {
            return Ruling.ACCEPTED;
        }
        String words = Ruling.gather(run.errors(), List.of(run.output()));
        if (run.exitCode() == Execution.NO_EXIT_CODE) {
            return Ruling.failed(Ruling.CHECKER, run.message(), words, run);
        }
        // Such a script often rejects by a failed assertion. Any other exception may be a bug in the script.
        return InterpreterErrors.areIn(run, List.of(input, output)) && !InterpreterErrors.isAssertion(run)
                ? Ruling.failed(Ruling.CHECKER, "it reported an error of its own", words, run)
                : Ruling.rejected(Ruling.CHECKER, words);
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
