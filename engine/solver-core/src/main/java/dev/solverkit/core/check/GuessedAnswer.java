package dev.solverkit.core.check;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The output of a sample in plain text, where it is a guess at which line the output ends and its explanation starts.
 *
 * @param sureLines how many of the answer's lines surely belong to the output. Blank lines do not count
 * @param nextLine the line that was taken for the start of the explanation, if there is one
 */
public record GuessedAnswer(String answer, int sureLines, Optional<String> nextLine) {
    /** Tells whether a case has this answer, and an output would be right if the sample ended at an earlier or a later line. */
    boolean mayAllow(Content output, Content expected, Comparison comparison, Scratch scratch) throws IOException {
        if (!output.isInMemory()
                || !expected.isInMemory()
                || !linesOf(expected.text()).equals(linesOf(answer))) {
            return false;
        }
        List<String> printed = linesOf(output.text());
        List<String> known = linesOf(answer + "\n" + nextLine.orElse(""));
        int shared = Math.min(printed.size(), known.size());
        if (shared < sureLines || (printed.size() > shared && nextLine.isEmpty())) {
            return false;
        }
        Path spare = scratch.newFolder();
        return comparison
                        .compare(
                                Spool.of(String.join("\n", printed.subList(0, shared)), spare.resolve("output")),
                                Spool.of(String.join("\n", known.subList(0, shared)), spare.resolve("answer")))
                        .verdict()
                == Verdict.AC;
    }

    private static List<String> linesOf(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }
}
