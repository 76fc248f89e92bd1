package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.inputs.shape.Shape;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Small problems whose samples mislead, each in another way. A slash stands for a line break, and a semicolon separates two samples. */
class GuessedInputsTest {
    private static final int CASES = 1500;

    /**
     * A problem on which the solution is wrong exactly where a condition holds.
     *
     * @param legal the statement's rules, as a pattern or a test
     */
    private record Cause(String name, String samples, Predicate<String> legal, Predicate<String> isWrongOn) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Cause> causes() {
        return Stream.of(
                new Cause(
                        "values of 33 bits",
                        "1 ; 4",
                        input -> numbers(input)[0] >= 1,
                        input -> numbers(input)[0] >> 32 > 0),
                new Cause(
                        "a value just above the samples",
                        "5 ; 6",
                        input -> numbers(input)[0] >= 1,
                        input -> numbers(input)[0] == 12),
                new Cause("the greatest int", "5 ; 6", input -> true, input -> numbers(input)[0] == Integer.MAX_VALUE),
                new Cause(
                        "a relation by chance",
                        "3 3 ; 1 1",
                        input -> input.matches("[1-9]\\d* [1-9]\\d*\n"),
                        input -> numbers(input)[1] > numbers(input)[0]),
                new Cause(
                        "an order by chance",
                        "3/20 40 70 ; 4/10 30 50 90",
                        input -> true,
                        input -> numbers(input)[0] > 1 && numbers(input)[1] > numbers(input)[2]),
                new Cause(
                        "distinct by chance",
                        "3/70 20 40 ; 4/90 10 50 30",
                        input -> true,
                        input -> numbers(input)[0] > 1 && numbers(input)[1] == numbers(input)[2]),
                new Cause(
                        "a size that all samples share",
                        "2/70 70 ; 2/90 10",
                        input -> true,
                        input -> numbers(input)[0] > 2),
                new Cause(
                        "an array that is one too short",
                        "2/70 70 ; 3/90 10 10",
                        input -> numbers(input)[0] <= 100,
                        input -> numbers(input)[0] >= 100),
                new Cause(
                        "a size below the samples",
                        "3/7 7 1 ; 5/9 1 4 4 2",
                        input -> numbers(input)[0] >= 3,
                        input -> numbers(input)[1] == 5),
                new Cause(
                        "a value above the samples",
                        "3/5 5 1 ; 2/3 2",
                        input -> input.matches("\\d+\n[1-5 ]+\n"),
                        input -> input.matches("(?s).*\n(4 4|.*[6-9]).*")),
                new Cause(
                        "a strict order",
                        "9 2 ; 5 4 ; 7 1",
                        input -> numbers(input)[1] < numbers(input)[0],
                        input -> numbers(input)[1] >= numbers(input)[0] || numbers(input)[1] == 3),
                new Cause(
                        "words",
                        "Monday 3 ; Wednesday 5",
                        input -> input.matches("(Mon|Wednes|Sun)day \\d+\n"),
                        input -> !input.matches("(Mon|Wednes)day .*\n")),
                new Cause(
                        "single letters",
                        "3 R ; 4 Z",
                        input -> input.matches("\\d+ [RZ]\n"),
                        input -> numbers(input)[0] > 7 || input.length() > 4),
                new Cause(
                        "punctuation",
                        "{a, b} ; {c}",
                        input -> input.matches("\\{[a-z](, [a-z])*\\}\n"),
                        input -> input.length() > 9),
                new Cause(
                        "times of day",
                        "05:50 ; 00:01",
                        input -> input.matches("([01]\\d|2[0-3]):[0-5]\\d\n"),
                        input -> numbers(input)[0] > 20),
                new Cause(
                        "a count at the start of its line",
                        "4/3 1 2 3/2 2 4",
                        GuessedInputsTest::hasItsCounts,
                        input -> input.lines().anyMatch(line -> line.startsWith("4 "))),
                new Cause(
                        "queries of two kinds",
                        "3 4/0 1 70/1 0 3/1 1 2/0 2 50",
                        GuessedInputsTest::hasLegalQueries,
                        input -> input.contains("\n0 0 ")),
                new Cause(
                        "a matrix",
                        "2 3/50 70 70/10 20 90 ; 3 1/40/40/20",
                        input -> numbers(input).length == 2 + numbers(input)[0] * numbers(input)[1],
                        input -> numbers(input)[1] > 4),
                new Cause(
                        "a grid with a border",
                        "4 4/####/#..#/#..#/#### ; 3 5/#####/#...#/#####",
                        input -> input.matches("\\d \\d\n#+\n(#[#.]+#\n)+#+\n"),
                        input -> input.contains("##.")),
                new Cause(
                        "a table with a diagonal",
                        "3/-WL/L-D/WD- ; 3/-DD/D-L/DW-",
                        input -> input.matches("3\n-\\w\\w\n\\w-\\w\n\\w\\w-\n"),
                        input -> input.contains("-WW")),
                new Cause(
                        "a common ending",
                        "xzz ; abczz ; bazz",
                        input -> input.endsWith("zz\n"),
                        input -> input.startsWith("c")),
                new Cause(
                        "strings of one length",
                        "3/ab/ba/bb ; 3/abca/acba/bbac ; 3/cab/cba/aab",
                        input -> input.lines()
                                        .skip(1)
                                        .map(String::length)
                                        .distinct()
                                        .count()
                                == 1,
                        input -> input.contains("cc")),
                new Cause(
                        "primes",
                        "13 ; 2 ; 1000003",
                        input -> BigInteger.valueOf(numbers(input)[0]).isProbablePrime(30),
                        input -> numbers(input)[0] > 20 && numbers(input)[0] < 1000),
                new Cause(
                        "a zero diagonal",
                        "3/0 5 7/2 0 9/4 4 0 ; 3/0 1 1/8 0 3/6 2 0",
                        input -> input.matches("3\n0 .*\n\\d+ 0 .*\n.* 0\n"),
                        input -> input.contains(" 6")),
                new Cause(
                        "a sorted array from 0",
                        "3/0 40 70 ; 4/0 30 50 90",
                        input -> numbers(input)[1] == 0,
                        input -> input.contains(" 6")),
                new Cause(
                        "a given sum",
                        "3 9/2 3 4 ; 2 7/6 1",
                        input -> LongStream.of(numbers(input)).skip(2).sum() == numbers(input)[1],
                        input -> input.matches("(?s).*\n.*5.*")),
                new Cause(
                        "a permutation in two columns",
                        "3/1 4/6 2/3 5 ; 4/2 1/8 3/4 7/5 6",
                        input ->
                                LongStream.of(numbers(input)).skip(1).distinct().count() == 2 * numbers(input)[0],
                        input -> input.contains("\n1 2\n") || input.contains("\n2 4\n") || input.contains("\n2 3\n")));
    }

    @ParameterizedTest
    @MethodSource("causes")
    void theBugIsShownOnALegalInputAndIsNoVerdict(Cause cause) throws IOException {
        Counterexample found = search(cause.samples(), "", cause.isWrongOn(), 2).counterexample();

        assertThat(found.input()).matches(cause.legal()).matches(cause.isWrongOn());
        assertThat(found.legal()).isFalse();
        assertThat(found.doubts()).isNotEmpty();
        assertThat(found.result().verdict()).isEqualTo(Verdict.UNCHECKED);
    }

    @Test
    void aShapeOnWhichTheReferenceNearlyAlwaysCrashesIsGivenUp() throws IOException {
        assertThat(InMemorySearch.run(
                        source("70 20 ; 30 90", ""),
                        input -> "right",
                        input -> input.matches("70 20\n|30 90\n") ? "right" : InMemorySearch.CRASH,
                        CASES,
                        2))
                .isEmpty();
    }

    @Test
    void aSmallerInputWithMoreDoubtsIsShownSecond() throws IOException {
        StressReport report = search("3/7 7 1 ; 5/9 1 4 4 2", "", input -> input.matches("(?s).*\n.*5.*"), 2);

        assertThat(report.toString()).doesNotContain("WA").contains("""
                since this input may be illegal:
                the programs differ: line 1: expected "right", but found "wrong"
                  input:    3
                            1 1 5
                  expected: right
                  actual:   wrong
                to look up in the statement:
                  - the input is guessed, and the statement may have a rule that the samples do not show
                to get a verdict, give the statement's bounds in the form '3 <= n <= 5, 1 <= a <= 9'
                this smaller input fails too, but may be illegal:
                  input:    1
                            5
                  expected: right
                  actual:   wrong
                  - n is 1, and the samples have 3 to 5""");
    }

    @Test
    void aFailureOnASampleIsAVerdictThatShrinkingKeeps() throws IOException {
        Counterexample found = search("3/7 7 1 ; 5/9 1 4 4 2", "", input -> input.contains("4"), 2)
                .counterexample();

        assertThat(found).returns("5\n9 1 4 4 2\n", Counterexample::input).returns(true, Counterexample::legal);
        assertThat(found.smaller().orElseThrow())
                .returns("1\n4\n", Counterexample::input)
                .returns(false, Counterexample::legal);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '~', textBlock = """
            3/7 7 1 ; 5/9 1 4 4 2 ~ 2 <= n <= 9, 0 <= a <= 10^9 ~ 2/0 123 ~ true
            3/1 2 7 ; 5/1 2 4 8 9 ~ 2 <= n <= 9, 0 <= a <= 10^9 ~ 2/0 123 ~ true
            3/7 7 1 ; 5/9 1 4 4 2 ~ 0 <= a <= 10^9              ~ 3/0 0 123 ~ false
            """)
    void onlyCompleteBoundsGiveAVerdict(String samples, String bounds, String smallest, boolean isLegal)
            throws IOException {
        Counterexample found = search(
                        samples,
                        bounds,
                        input -> LongStream.of(numbers(input)).skip(1).anyMatch(value -> value >= 123),
                        2)
                .counterexample();

        assertThat(found).returns(text(smallest), Counterexample::input).returns(isLegal, Counterexample::legal);
    }

    @Test
    void boundsDoNotMakeABrokenPermutationLegal() throws IOException {
        Counterexample found = search(
                        "4/3 1 4 2 ; 3/2 3 1",
                        "1 <= a <= n <= 9",
                        input ->
                                LongStream.of(numbers(input)).skip(1).distinct().count() < numbers(input)[0],
                        2)
                .counterexample();

        assertThat(found.doubts()).containsExactly("a repeats a value, and is a permutation in all the samples");
    }

    @Test
    void aTimeoutAtTheStatedBoundNeedsNoReference() throws IOException {
        UnaryOperator<String> slowAbove = input -> numbers(input)[0] > 1000 ? InMemorySearch.TIMEOUT : "0";
        UnaryOperator<String> solution = input -> numbers(input)[0] > 20_000 ? InMemorySearch.TIMEOUT : "0";

        Counterexample found = InMemorySearch.run(
                        source("3/7 7 1 ; 2/9 1", "1 <= n <= 30000, 1 <= a <= 9"), solution, slowAbove, CASES, 2)
                .orElseThrow()
                .counterexample();

        assertThat(found.result().verdict()).isEqualTo(Verdict.TLE);
        assertThat(found.input()).startsWith("30000\n");
    }

    @Test
    void aPassSaysHowFarItWentAndWhatTheReferenceRefuted() throws IOException {
        UnaryOperator<String> program = input -> numbers(input)[1] > numbers(input)[0] ? InMemorySearch.CRASH : "0";

        assertThat(InMemorySearch.run(source("30 30 ; 10 10", ""), program, program, CASES, 2)
                        .orElseThrow()
                        .toString())
                .contains(
                        "passed",
                        "the search reached k (1 to 9223372036854775807), x (1 to ",
                        "since the reference often fails on such inputs");
    }

    @Test
    void theNumberOfThreadsChangesNothing() throws IOException {
        Predicate<String> isWrongOn = input -> numbers(input)[0] > 5000 && numbers(input)[1] % 3 == 0;

        assertThat(search("9 2 ; 5 4", "", isWrongOn, 1))
                .hasToString(search("9 2 ; 5 4", "", isWrongOn, 5).toString());
    }

    @Test
    void aSearchEndsIfTheReferenceRefutesAllThatIsLeft() throws IOException {
        UnaryOperator<String> table = input -> numbers(input)[0] > 10 ? InMemorySearch.CRASH : "0";

        assertThat(InMemorySearch.run(source("5 ; 6", ""), table, table, CASES, 2)
                        .orElseThrow())
                .returns(10L, StressReport::count)
                .returns(StressReport.Supply.DRY, StressReport::supply);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', textBlock = """
            a cycle             ~ 4 3/1 2/3 2/2 4 ; 3 3/3 1/3 2/1 2 ~ 2 <= n, m <= 9, 1 <= u, v <= n ~ 3 3/1 2/2 3/3 1
            no tree             ~ 4/2 1/1 3/4 3 ; 3/1 2/3 2         ~ 2 <= n <= 9, 1 <= u, v <= 9    ~ 4/1 2/2 3/3 1
            two equal points    ~ 4/50 70/50 30/20 70/20 80         ~ 1 <= n, x, y <= 99             ~ 2/5 7/5 7
            a letter never seen ~ abab ; bab                        ~ 1 <= |s| <= 9                  ~ abc
            """)
    void boundsDoNotSettleWhatTheyCannotSay(String what, String samples, String bounds, String input) {
        assertThat(source(samples, bounds).legality().of(text(input)).isKnown()).isFalse();
    }

    private static StressReport search(String samples, String bounds, Predicate<String> isWrongOn, int threads)
            throws IOException {
        return InMemorySearch.run(
                        source(samples, bounds),
                        input -> isWrongOn.test(input) ? "wrong" : "right",
                        input -> "right",
                        CASES,
                        threads)
                .orElseThrow();
    }

    private static InputSource source(String samples, String bounds) {
        List<String> inputs =
                Stream.of(samples.split(" ; ")).map(GuessedInputsTest::text).toList();
        Optional<Shape> shape = Shape.of(inputs, Set.of("Monday", "Sunday", "YES"))
                .map(own -> bounds.isEmpty() ? own : own.withBounds(bounds, Map.of()));
        return InputSource.guessed(
                inputs,
                shape,
                "the samples",
                shape.map(own -> InputLegality.of(own, inputs, Advisor.SILENT)).orElse(InputLegality.GIVEN));
    }

    private static String text(String oneLine) {
        return oneLine.replace('/', '\n') + "\n";
    }

    private static long[] numbers(String input) {
        return Stream.of(input.split("[^-\\d]+"))
                .filter(token -> !token.isEmpty())
                .mapToLong(Long::parseLong)
                .toArray();
    }

    private static boolean hasItsCounts(String input) {
        return input.lines().skip(1).map(GuessedInputsTest::numbers).allMatch(line -> line[0] == line.length - 1);
    }

    private static boolean hasLegalQueries(String input) {
        long size = numbers(input)[0];
        return input.lines()
                .skip(1)
                .map(GuessedInputsTest::numbers)
                .allMatch(query -> query[1] < size && (query[0] == 0 || (query[1] < query[2] && query[2] <= size)));
    }
}
