package dev.solverkit.guess;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.InputText;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Runs the user's brute force on single tests, the easiest first. If the program expects a number of tests at the start
 * of its input, each test is sent with a count of 1. Once the program is too slow, harder tests are skipped.
 */
final class BruteForce implements Closeable {
    private static final Limits LIMITS = Limits.ofTime(2000).orElse(Limits.HELPER);

    /**
     * Harder tests are skipped once a batch has taken this long, or has exceeded a limit {@link #MAX_OVERRUNS} times.
     */
    private static final Duration BATCH_TIME = Duration.ofSeconds(15);

    private static final Duration PROBE_TIME = Duration.ofSeconds(3);
    private static final int MAX_OVERRUNS = 2;

    /** Longer tests are skipped as too hard. */
    private static final int MAX_CHARACTERS = 1000;

    private final String name;
    private final Duration batchTime;
    private final Scratch scratch = new Scratch();
    private final Runner runner;
    private final Path inputFile;
    private boolean isMultiTest;
    private double difficultyLimit = Double.POSITIVE_INFINITY;
    private boolean hasAnswered;
    private int tooHard;
    private int failures;
    private Optional<Execution> firstFailure = Optional.empty();

    /** Takes the duration of the whole command, if the user has set one. A batch of answers may use a third of that. */
    BruteForce(Program program, Optional<Duration> duration, Toolchain toolchain) throws IOException {
        batchTime = duration.map(whole -> whole.dividedBy(3)).orElse(BATCH_TIME);
        name = program.name();
        try {
            Build build = new Builder(toolchain, scratch).build(program);
            if (build instanceof CompileError error) {
                throw new CompileError.Thrown(error);
            }
            inputFile = scratch.newFolder().resolve("input");
            runner = build.orNoVerdict("the brute force")
                    .open(RunOptions.of(LIMITS).with(RunPurpose.SEARCH), scratch);
        } catch (IOException | RuntimeException e) {
            scratch.close();
            throw e;
        }
    }

    boolean isMultiTest() {
        return isMultiTest;
    }

    /**
     * Detects whether inputs start with a number of tests. They do if two tests in one input get the same answers as
     * each gets alone.
     */
    void detectMultiTest(List<String> inputs) throws IOException {
        List<String> two = TestText.singleTests(inputs).stream().limit(2).toList();
        if (two.size() == 2 && inputs.stream().allMatch(input -> input.strip().matches("(?s)\\d+\\h*\\R.*"))) {
            List<String> alone = Stream.concat(
                            outputTokens("1\n" + two.get(0)).stream(), outputTokens("1\n" + two.get(1)).stream())
                    .toList();
            isMultiTest = !alone.isEmpty() && alone.equals(outputTokens("2\n" + two.get(0) + two.get(1)));
        }
    }

    /** Returns the distinct single tests in some inputs, without any number of tests, the easiest first. */
    List<String> testsOf(List<String> inputs) {
        return isMultiTest ? TestText.singleTests(inputs) : TestText.easiestFirst(inputs);
    }

    /**
     * Returns the answers that the program gives in time, keyed by test.
     *
     * @throws NoVerdictException if the program has failed, and has never given an answer
     */
    Map<String, String> answers(List<String> tests, IntConsumer progress) throws IOException {
        Map<String, String> answers = new LinkedHashMap<>();
        long start = System.nanoTime();
        int overruns = 0;
        for (String test : tests) {
            if (TestText.difficulty(test) >= difficultyLimit || test.length() > MAX_CHARACTERS) {
                tooHard++;
                continue;
            }
            Execution run = runAlone(test);
            if (run.verdict() == Verdict.TLE || run.verdict() == Verdict.MLE) {
                overruns++;
                tooHard++;
            } else if (!hasAnswer(run)) {
                failures++;
                firstFailure = firstFailure.or(() -> Optional.of(run.failed() ? run : run.failing("printed nothing")));
            } else {
                answers.put(test, answerOf(run));
            }
            difficultyLimit = overruns == MAX_OVERRUNS || System.nanoTime() - start > batchTime.toNanos()
                    ? TestText.difficulty(test)
                    : difficultyLimit;
            progress.accept(answers.size());
        }
        hasAnswered |= !answers.isEmpty();
        if (firstFailure.isPresent() && !hasAnswered) {
            throw new NoVerdictException(
                    name + " fails on every input. On the first it "
                            + firstFailure.get().message(),
                    firstFailure.get().detail());
        }
        return answers;
    }

    /**
     * Returns the answers that the program gives within a few seconds to tests that may be illegal. Failures are
     * ignored.
     */
    Map<String, String> probe(List<String> tests) throws IOException {
        Map<String, String> answers = new LinkedHashMap<>();
        long start = System.nanoTime();
        for (String test : TestText.easiestFirst(tests)) {
            if (System.nanoTime() - start <= Math.min(PROBE_TIME.toNanos(), batchTime.toNanos() / 2)) {
                Execution run = runAlone(test);
                if (hasAnswer(run)) {
                    answers.put(test, answerOf(run));
                }
            }
        }
        return answers;
    }

    /**
     * Returns a line for the user about the tests that were too hard, and another about those on which the program
     * failed.
     */
    List<String> notes() {
        return Stream.concat(
                        Stream.of("Left out " + Text.count(tooHard, "input") + " that looked too hard for " + name
                                        + ".")
                                .filter(any -> tooHard > 0),
                        firstFailure
                                .map(run -> "Left out " + Text.count(failures, "input") + " on which " + name
                                        + " fails. On the first it " + run.message() + ".")
                                .stream())
                .toList();
    }

    boolean hasLeftOutHardOnes() {
        return tooHard > 0;
    }

    @Override
    public void close() throws IOException {
        try (scratch) {
            runner.close();
        }
    }

    private Execution runAlone(String test) throws IOException {
        return run(isMultiTest ? "1\n" + test : test);
    }

    private static boolean hasAnswer(Execution run) throws IOException {
        return !run.failed() && !run.output().text().isBlank();
    }

    private Execution run(String input) throws IOException {
        return runner.attempt(
                Spool.of(InputText.encode(input), inputFile),
                run -> run.verdict() == Verdict.TLE
                        || (!run.failed() && !run.output().isEmpty()));
    }

    /** Returns the output with normalised spaces. Line breaks are kept, since a judge may compare line by line. */
    private static String answerOf(Execution run) throws IOException {
        return run.output()
                .text()
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Text.visible(String.join(" ", TestText.tokens(line))))
                .collect(joining("\n"));
    }

    private List<String> outputTokens(String input) throws IOException {
        Execution run = run(input);
        return run.failed() ? List.of() : TestText.tokens(run.output().text());
    }
}
