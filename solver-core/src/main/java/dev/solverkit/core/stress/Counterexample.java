package dev.solverkit.core.stress;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The smallest input found on which the subject fails.
 *
 * @param input as {@link InputText} holds it, like the expected output
 * @param expected the reference's output, or an empty string if the subject crashes and there is none
 * @param actual the first megabyte of the subject's output
 * @param shrinking why no smaller input was looked for
 * @param refutation how the input's game is won, if the problem can say, and else an empty string
 */
@Supported
public record Counterexample(
        String input,
        String expected,
        String actual,
        CaseResult result,
        @Internal Failure failure,
        @Internal Reduction.End shrinking,
        String refutation) {
    static Counterexample of(String input, String expected, Execution run, CaseResult result) throws IOException {
        return new Counterexample(
                input,
                expected,
                run.output().text(),
                result,
                Failure.of(result.verdict(), run),
                Reduction.End.FINISHED,
                "");
    }

    /** Stands for a subject that fails without any input, as one that does not compile does. */
    static Counterexample withoutInput(CaseResult result) {
        return new Counterexample("", "", "", result, Failure.of(result.verdict()), Reduction.End.FINISHED, "");
    }

    /** Tells whether it has an input. Each one ends with a line break, so it is never empty. */
    public boolean hasInput() {
        return !input.isEmpty();
    }

    /** Tells whether it has an answer, which a crash does not need. */
    public boolean hasAnswer() {
        return !expected.isEmpty() || result.verdict() == Verdict.WA;
    }

    /** Returns the result with more of the input than an excerpt has, with the answer even after a crash, and with the refutation. */
    public CaseResult inFull() {
        List<Excerpt> excerpts = new ArrayList<>(result.excerpts());
        if (hasInput()) {
            excerpts.set(0, Excerpt.of("input", Text.clip(input, 2000)));
            if (result.verdict() != Verdict.WA) {
                excerpts.add(1, Excerpt.of("expected", Text.clip(expected, 500)));
            }
            excerpts.add(Excerpt.of("why", refutation));
        }
        return result.withExcerpts(excerpts);
    }

    /** Adds it to a folder under a name that is free, and returns the input's file. It is written whole or not at all. */
    @Internal
    public Path save(Path folder, Formats formats) {
        List<Path> made = new ArrayList<>();
        try {
            Folders.createParent(folder.resolve("stress"));
            for (int number = 1; ; number++) {
                String name = "stress-" + number;
                if (Stream.of(".in", ".out", ".ans")
                        .noneMatch(ending -> Files.exists(folder.resolve(name + ending), NOFOLLOW_LINKS))) {
                    made.add(Files.createFile(folder.resolve(name + ".in")));
                    if (hasAnswer()) {
                        made.add(Files.createFile(folder.resolve(name + formats.answerEnding(folder))));
                        Files.write(made.get(1), InputText.encode(expected));
                    }
                    return Files.write(made.get(0), InputText.encode(input));
                }
            }
        } catch (IOException e) {
            made.forEach(file -> file.toFile().delete());
            throw new UsageException("cannot save the counterexample in " + folder, e);
        }
    }
}
