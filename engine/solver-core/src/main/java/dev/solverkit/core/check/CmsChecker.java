package dev.solverkit.core.check;

import dev.solverkit.core.Text;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * A program that is called as {@code checker INPUT ANSWER OUTPUT}, as CMS does. It prints the share of the points, from 0 to 1, and writes its
 * message to standard error. Only the whole share is accepted.
 */
record CmsChecker(Runner runner, Path files) implements OutputChecker {
    /** The messages that CMS translates for a contestant. */
    private static final Map<String, String> STOCK_MESSAGES =
            Map.of("translate:wrong", "the output is wrong", "translate:partial", "the output is partially correct");

    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        Execution run = runner.run(
                Content.EMPTY,
                List.of(
                        input.asFile(files.resolve("input")).toString(),
                        answer.asFile(files.resolve("answer")).toString(),
                        output.asFile(files.resolve("output")).toString()));
        String words = run.errors().strip();
        if (run.failed()) {
            return Ruling.failed(Ruling.CHECKER, run.message(), words, run);
        }
        String printed = Ruling.gather("", List.of(run.output()))
                .lines()
                .findFirst()
                .orElse("")
                .strip();
        double share = Text.isDecimal(printed) ? Double.parseDouble(printed) : -1;
        if (share < 0 || share > 1) {
            return Ruling.failed(
                    Ruling.CHECKER,
                    "it must print a number from 0 to 1, but printed \"" + Text.clip(printed, 40) + "\"",
                    words,
                    run);
        }
        return share == 1
                ? Ruling.ACCEPTED
                : Ruling.rejected(Ruling.CHECKER, STOCK_MESSAGES.getOrDefault(words, words))
                        .with(OptionalDouble.empty(), new Feedback(OptionalDouble.of(share), words));
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
