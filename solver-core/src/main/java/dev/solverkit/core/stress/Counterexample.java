package dev.solverkit.core.stress;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.problem.Layouts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The smallest input found on which the subject fails.
 *
 * @param expected the brute force's output
 * @param actual the first megabyte of the subject's output
 */
public record Counterexample(String input, String expected, String actual, CaseResult result) {
    /** Stands for a subject that fails without any input, as one that does not compile does. */
    static Counterexample withoutInput(CaseResult result) {
        return new Counterexample("", "", "", result);
    }

    /** Tells whether it has an input. A generated one ends with a line break, so it is never empty. */
    public boolean hasInput() {
        return !input.isEmpty();
    }

    /** Returns the result with more of the input than an excerpt has, and with the answer even after a crash. */
    public CaseResult inFull() {
        List<Excerpt> excerpts = new ArrayList<>(result.excerpts());
        if (hasInput()) {
            excerpts.set(0, Excerpt.of("input", Text.clip(input, 2000)));
            if (result.verdict() != Verdict.WA) {
                excerpts.add(1, Excerpt.of("expected", Text.clip(expected, 500)));
            }
        }
        return result.withExcerpts(excerpts);
    }

    /** Adds it to a folder as a test pair under a name that is free, and returns the input's file. Both are written, or none. */
    public Path save(Path folder) {
        List<Path> made = new ArrayList<>();
        try {
            Files.createDirectories(folder);
            for (int number = 1; ; number++) {
                String name = "stress-" + number;
                if (Stream.of(".in", ".out", ".ans")
                        .noneMatch(ending -> Files.exists(folder.resolve(name + ending), NOFOLLOW_LINKS))) {
                    made.add(Files.createFile(folder.resolve(name + Layouts.answerEnding(folder))));
                    made.add(Files.createFile(folder.resolve(name + ".in")));
                    Files.writeString(made.get(0), expected);
                    return Files.writeString(made.get(1), input);
                }
            }
        } catch (IOException e) {
            made.forEach(file -> file.toFile().delete());
            throw new UsageException("cannot save the counterexample in " + folder, e);
        }
    }
}
