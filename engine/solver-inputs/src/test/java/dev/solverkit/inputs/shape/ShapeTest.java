package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.inputs;
import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ValueDistribution;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A slash stands for a line break, and a semicolon parts two tests. */
class ShapeTest {
    private static final String SHAPES = """
            3/1 -2 3 ; 5/4 4 -1 7 2 ~ n (1 to 10); then n values a (-10 to 10)
            4/1 3 3 8 ; 3/2 5 9 ~ n (1 to 10); then n values a (1 to 10, sorted)
            4/3 1 4 2 ; 3/2 3 1 ~ n (1 to 10); then n values a (1 to n, distinct)
            5/1 1 3 2 ; 4/1 2 1 ~ n (2 to 10); then n - 1 values a (1 to min(n, i + 1))
            4/2 1/1 3/4 3 ; 5/1 2/3 2/3 4/5 3 ~ n (2 to 10); then n - 1 edges of a tree on 1 to n
            4 4/1 2 7/2 3 50/3 1 7/4 1 2 ; 5 2/1 2 9/5 4 1 ~ n (1 to 10), m (1 to min(n * (n - 1) // 2, 10)); then m edges of a simple graph on 1 to n, with x (1 to 100)
            2 3/S.#/#.T ; 3 2/T./../#S ~ n (1 to 10), m (1 to 10); then n lines of s (m of the letters #., with S and T once)
            4/0110 ; 6/111001 ~ n (1 to 10); then s (n of the letters 01)
            2/0.50 1.25/3.00 -0.75 ; 1/2.10 2.10 ~ n (1 to 10); then n lines of x (0.01 to 3.00), y (-10.00 to 10.00)
            2/3/5 5 6/2/9 1 ; 1/4/7 2 2 8 ~ t (1 to 10); then t times [n (1 to 10); then n values a (1 to 10)]
            4 3/50 70 70 20/add 2 90/sum 1 4/sum 2 2 ; 3 2/60 10 40/sum 2 3/add 3 10 ~ n (1 to 10), m (1 to 10); then n values a (1 to 100); then m lines of [add x (1 to n), y (1 to 100) | sum z (1 to n), w (z to n)]
            3/2 8 8/1 7/3 6 9 6 ; 2/1 5/2 20 4 ~ n (1 to 10); then n lines of m (1 to 10), m values a (1 to 100)
            2//2/7 7//3/9 4 8 ; 1//3/6 1 6 ~ t (1 to 10); then t times [an empty line; then n (1 to 10); then n values a (1 to 10)]
            2/4/0110/1/0 ; 1/3/101 ~ t (1 to 10); then t times [n (1 to 10); then s (n of the letters 01)]
            4 2/2 1/1 3/4 3/2 2/4 1 ; 3 4/1 2/3 2/1 1/3 1/2 3/1 1 ~ n (2 to 10), m (1 to 10); then n - 1 edges of a tree on 1 to n; then m edges of a graph on 1 to n
            2/1/70/4/5 90 5 20/2 1/2 3/4 2 ~ t (1 to 10); then t times [n (1 to 10); then n values a (1 to 100); then n - 1 edges of a tree on 1 to n]
            3/50 20/70 ; 4/9 80 9/30 1/60 ~ n (2 to 10); then n - 1 lines of n - i - 1 values a (1 to 100)
            2/7 7/3/9 4 8/0 ; 1/6/4/5 9 9 7/2/8 6/0 ~ 1 to 10 times [m (1 to 10); then m values a (1 to 10)]; then 0
            """;

    static Stream<Arguments> shapes() {
        return SHAPES.lines().map(line -> Arguments.of((Object[]) line.split(" ~ ")));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void itSaysWhatHoldsInAllTests(String tests, String words) {
        assertThat(shape(tests).describe()).isEqualTo(words);
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void itsTestsAndAllThatItMakesFitIt(String tests) {
        Shape shape = shape(tests);
        List<Generated> made = made(shape);

        assertThat(inputs(tests)).allMatch(shape::fits);
        assertThat(made).map(Generated::input).allMatch(shape::fits);
        assertThat(made.stream().map(Generated::input).distinct()).hasSizeGreaterThan(100);
    }

    @Test
    void howAFileWasSavedChangesNothing() {
        assertThat(Shape.of(List.of("3 \r\n\r\n1  -2 3", "\n5\n4 4 -1 7 2\t\n\n"))
                        .map(Shape::describe))
                .contains(shape("3/1 -2 3 ; 5/4 4 -1 7 2").describe());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            4/1 3 3 8 ; 3/2 5 9                  ~ 2/5 1
            4/1 3 3 8 ; 3/2 5 9                  ~ 3/1 5
            4/3 1 4 2 ; 3/2 3 1                  ~ 2/1 1
            4/3 1 4 2 ; 3/2 3 1                  ~ 2/1 3
            4/2 1/1 3/4 3 ; 5/1 2/3 2/3 4/5 3    ~ 4/1 2/2 3/3 1
            2 3/S.#/#.T ; 3 2/T./../#S           ~ 1 3/S.S
            4/0110 ; 6/111001                    ~ 2/02
            """)
    void anInputThatBreaksAFactDoesNotFit(String tests, String input) {
        assertThat(shape(tests).fits(inputs(input).get(0))).isFalse();
    }

    @Test
    void anEmptyLineIsStrayUnlessItHoldsAnEmptyArray() {
        Shape words = shape("3/abc/de/fghi");
        Shape parents = shape("2/3/1 1/4/1 2 2 ; 3/2/1/5/1 1 3 2/3/1 2");

        assertThat(words.hasStrayEmptyLine("1\n\nde\n")).isTrue();
        assertThat(words.hasStrayEmptyLine("1\nde\n\n")).isFalse();
        assertThat(parents.hasStrayEmptyLine("2\n1\n\n2\n1\n")).isFalse();
        assertThat(parents.hasStrayEmptyLine("2\n2\n\n1\n2\n1\n")).isTrue();
    }

    @Test
    void valuesThatFitInAnIntAreNotGuessedToGoBeyondIt() {
        assertThat(shape("3/5 1000000007 2 ; 2/9 4").describe()).contains("to 1000000007");
    }

    @Test
    void eachTreeThatItMakesIsOne() {
        for (Generated made : made(shape("4/2 1/1 3/4 3 ; 5/1 2/3 2/3 4/5 3"))) {
            List<String> lines = made.input().lines().toList();
            Set<String> reached = new HashSet<>(Set.of("1"));
            lines.forEach(round -> lines.stream()
                    .skip(1)
                    .map(edge -> List.of(edge.split(" ")))
                    .filter(ends -> !Collections.disjoint(ends, reached))
                    .forEach(reached::addAll));

            assertThat(reached).hasSameSizeAs(lines).hasSize(Integer.parseInt(lines.get(0)));
        }
    }

    @Test
    void numbersWithNoCountsHaveNoShape() {
        assertThat(Shape.of(inputs("70 80/90 91 92/50 ; 60/61 62 63 64/65 66/67 68/69 70 71 ; 55 56 57")))
                .isEmpty();
    }

    @Test
    void aValidatorShowsTheBoundsAndStylesGiveAPathAndAStar() throws IOException {
        Shape shape = UpperBoundSearch.of(
                shape("4/1 2 5/1 3 9/3 4 5 ; 3/1 2 7/2 3 1 ; 1"),
                input -> input.lines().count() <= 300
                        && Stream.of(input.split("\\s")).allMatch(token -> Long.parseLong(token) <= 50_000));
        Function<ValueDistribution, List<String>> edges = style -> shape.make(
                        ReadPlan.of(0, 0, style).withAll(shape.sizes(), ValueDistribution.TOP),
                        Recipe.random(List.of(), 1, Recipe.FULL_SIZE))
                .orElseThrow()
                .input()
                .lines()
                .toList();

        assertThat(edges.apply(ValueDistribution.TOP))
                .hasSize(300)
                .contains("1 2 50000", "150 151 50000", "299 300 50000");
        assertThat(edges.apply(ValueDistribution.EQUAL).subList(1, 300)).allMatch(edge -> edge.startsWith("1 "));
    }

    @Test
    void aLoosenedShapeAlsoMakesInputsThatBreakAGuessedConstraint() {
        Shape sorted = shape("4/1 3 3 8 ; 3/2 5 9");
        List<String> inputs = IntStream.range(0, 100)
                .mapToObj(seed -> sorted.loosened(new SplittableRandom(seed))
                        .generate(Recipe.random(List.of(), seed, Recipe.FULL_SIZE)))
                .flatMap(Optional::stream)
                .map(Generated::input)
                .toList();

        assertThat(inputs)
                .anyMatch(sorted::fits)
                .anyMatch(input -> !sorted.fits(input))
                .anyMatch(input -> input.contains("-"));
        assertThat(inputs).allMatch(input -> input.split("\\s").length == 1 + Integer.parseInt(input.split("\\s")[0]));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', textBlock = """
            samples                 ~ 3/1 2 2 ; 2/7 7             ~ false ~ false
            one length in all tests ~ 5/1 2 2 9 4 ; 5/7 7 1 8 3   ~ false ~ true
            a large single number   ~ 5 ; 1000000                 ~ true  ~ false
            """)
    void itKnowsHowMuchItsTestsShow(String kind, String tests, boolean areLarge, boolean haveFixedSize) {
        assertThat(shape(tests).hasLargeTests()).isEqualTo(areLarge);
        assertThat(shape(tests).hasFixedSize(inputs(tests))).isEqualTo(haveFixedSize);
    }

    @Test
    void oneOfSeveralTestsIsFoundByTheirOutline() {
        String input = inputs("3/2/5 6/3/9 1 1/1/7").get(0);

        assertThat(Subtests.find(input, 3, 1)).hasValue(List.of("3", "9 1 1"));
        assertThat(Subtests.find(input, 2, 1)).isEmpty();
        assertThat(Subtests.find("3\n5 6 7\n", 3, 1)).isEmpty();
    }

    private static List<Generated> made(Shape shape) {
        return IntStream.range(0, 300)
                .mapToObj(
                        seed -> shape.generate(Recipe.random(List.of(), seed, seed < 40 ? seed / 4 : Recipe.FULL_SIZE)))
                .flatMap(Optional::stream)
                .toList();
    }
}
