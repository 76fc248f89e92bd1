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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks a program for the answers to single tests, the easiest first. It may turn out to take many tests in one input. */
final class BruteForce implements Closeable {
    private static final Limits LIMITS = Limits.ofTime(2000).orElse(Limits.HELPER);

    /** It is asked no more once it has been so long at one set of tests, or has run into a limit so often. */
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private static final Duration PATIENCE_FOR_PROBES = Duration.ofSeconds(3);
    private static final int MAX_OVERRUNS = 2;

    /** A longer test is no small one. */
    private static final int MAX_CHARACTERS = 1000;

    private final String name;
    private final Scratch scratch = new Scratch();
    private final Runner runner;
    private final Path spare;
    private boolean isMultiTest;
    private double hardest = Double.POSITIVE_INFINITY;
    private boolean hasAnswered;
    private int tooHard;
    private int failures;
    private Optional<Execution> firstFailure = Optional.empty();

    BruteForce(Program program, Toolchain toolchain) throws IOException {
        name = program.name();
        try {
            Build build = new Builder(toolchain, scratch).build(program);
            if (build instanceof CompileError error) {
                throw new CompileError.Thrown(error);
            }
            spare = scratch.newFolder().resolve("input");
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

    /** Finds out from some inputs whether each starts with a number of tests. That is so if two tests in one input get the answers that they get alone. */
    void detectMultiTest(List<String> inputs) throws IOException {
        List<String> two = split(inputs).stream().limit(2).toList();
        if (two.size() == 2 && inputs.stream().allMatch(input -> input.strip().matches("(?s)\\d+\\h*\\R.*"))) {
            List<String> alone = Stream.concat(
                            wordsFor("1\n" + two.get(0)).stream(), wordsFor("1\n" + two.get(1)).stream())
                    .toList();
            isMultiTest = !alone.isEmpty() && alone.equals(wordsFor("2\n" + two.get(0) + two.get(1)));
        }
    }

    /** Returns the tests of some inputs, each once and without a number of tests. If they differ in their number of lines, only one that is alone is sure to be whole. */
    List<String> testsOf(List<String> inputs) {
        return isMultiTest ? split(inputs) : easiestFirst(inputs);
    }

    /** Returns the answers that it gives in time, by their tests. */
    Map<String, String> answers(List<String> tests, IntConsumer progress) throws IOException {
        Map<String, String> answers = new LinkedHashMap<>();
        long start = System.nanoTime();
        int overruns = 0;
        for (String test : tests) {
            if (weight(test) >= hardest || test.length() > MAX_CHARACTERS) {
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
            hardest =
                    overruns == MAX_OVERRUNS || System.nanoTime() - start > PATIENCE.toNanos() ? weight(test) : hardest;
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

    /** Returns the answers that it soon gives to some tests which may be illegal. Nothing is said of the others. */
    Map<String, String> probe(List<String> tests) throws IOException {
        Map<String, String> answers = new LinkedHashMap<>();
        long start = System.nanoTime();
        for (String test : easiestFirst(tests)) {
            if (System.nanoTime() - start <= PATIENCE_FOR_PROBES.toNanos()) {
                Execution run = runAlone(test);
                if (hasAnswer(run)) {
                    answers.put(test, answerOf(run));
                }
            }
        }
        return answers;
    }

    /** Returns a line for each kind of test that it has not answered. */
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
                Spool.of(InputText.encode(input), spare),
                run -> run.verdict() == Verdict.TLE
                        || (!run.failed() && !run.output().isEmpty()));
    }

    /** It keeps its lines, since a judge may compare those. */
    private static String answerOf(Execution run) throws IOException {
        return run.output()
                .text()
                .lines()
                .filter(line -> !line.isBlank())
                .map(line -> Text.visible(String.join(" ", InputFormat.tokens(line))))
                .collect(joining("\n"));
    }

    private List<String> wordsFor(String input) throws IOException {
        Execution run = run(input);
        return run.failed() ? List.of() : InputFormat.tokens(run.output().text());
    }

    private static List<String> split(List<String> inputs) {
        List<List<String>> all = inputs.stream().map(BruteForce::testsIn).toList();
        boolean areAlike = all.stream().noneMatch(List::isEmpty)
                && all.stream()
                                .map(tests -> tests.get(0).lines().count())
                                .distinct()
                                .count()
                        == 1;
        return easiestFirst(all.stream()
                .filter(tests -> areAlike || tests.size() == 1)
                .flatMap(List::stream)
                .toList());
    }

    /** Returns nothing unless the lines after the first can be shared out equally among as many tests as that says. */
    private static List<String> testsIn(String input) {
        List<String> lines = input.strip().lines().toList();
        int tests = !lines.isEmpty() && lines.get(0).strip().matches("\\d{1,6}")
                ? Integer.parseInt(lines.get(0).strip())
                : 0;
        int each = tests == 0 || (lines.size() - 1) % tests != 0 ? 0 : (lines.size() - 1) / tests;
        return each == 0
                ? List.of()
                : IntStream.range(0, tests)
                        .mapToObj(test ->
                                String.join("\n", lines.subList(1 + test * each, 1 + (test + 1) * each)) + "\n")
                        .toList();
    }

    private static List<String> easiestFirst(List<String> tests) {
        return tests.stream()
                .distinct()
                .map(test -> Map.entry(test, weight(test)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** It is about the logarithm of how many smaller tests there are. */
    private static double weight(String test) {
        return InputFormat.tokens(test).stream()
                .mapToDouble(token -> InputFormat.isNumber(token) && !token.matches("[01]{3,}")
                        ? Math.log(2 + Math.abs(Double.parseDouble(token)))
                        : token.length())
                .sum();
    }
}
