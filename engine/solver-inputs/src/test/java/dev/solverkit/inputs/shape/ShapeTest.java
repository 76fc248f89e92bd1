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
            3/1 -2 3 ; 5/4 4 -1 7 2 ~ n (3 to 5); then n values a (-2 to 7)
            4/1 3 3 8 ; 3/2 5 9 ~ n (3 to 4); then n values a (1 to 9, sorted)
            4/3 1 4 2 ; 3/2 3 1 ~ n (3 to 4); then n values a (1 to n, a permutation)
            5/1 1 3 2 ; 4/1 2 1 ~ n (4 to 5); then n - 1 values a (1 to min(n, i))
            4/2 1/1 3/4 3 ; 5/1 2/3 2/3 4/5 3 ~ n (4 to 5); then n - 1 edges u v of a tree on 1 to n
            4 4/1 2 7/2 3 50/3 1 7/4 1 2 ; 5 2/1 2 9/5 4 1 ~ n (4 to 5), m (2 to min(n * (n - 1) // 2, 4)); then m edges u v of a simple graph on 1 to n, with x (1 to 50)
            2 3/S.#/#.T ; 3 2/T./../#S ~ n (2 to 3), m (2 to 3); then n lines of s (m of the letters #., with S and T once)
            4/0110 ; 6/111001 ~ n (4 to 6); then s (n of the letters 01)
            2/0.50 1.25/3.00 -0.75 ; 1/2.10 2.10 ~ n (1 to 2); then n lines of x (0.50 to 3.00), y (-0.75 to 2.10)
            2/3/5 5 6/2/9 1 ; 1/4/7 2 2 8 ~ t (1 to 2); then t times [n (2 to 4); then n values a (1 to 9)]
            4 3/50 70 70 20/add 2 90/sum 1 4/sum 2 2 ; 3 2/60 10 40/sum 2 3/add 3 10 ~ n (3 to 4), m (2 to min(n, 3)); then n values a (10 to 70); then m lines of [add x (1 to n), y (10 to 90) | sum z (1 to n), w (max(z, 1) to n)]
            3/2 8 8/1 7/3 6 9 6 ; 2/1 5/2 20 4 ~ n (2 to 3); then n lines of m (1 to 3), m values a (4 to 20)
            2//2/7 7//3/9 4 8 ; 1//3/6 1 6 ~ t (1 to 2); then t times [an empty line; then n (2 to 3); then n values a (1 to 9)]
            2/4/0110/1/0 ; 1/3/101 ~ t (1 to 2); then t times [n (1 to 4); then s (n of the letters 01)]
            4 2/2 1/1 3/4 3/2 2/4 1 ; 3 4/1 2/3 2/1 1/3 1/2 3/1 1 ~ n (3 to 4), m (2 to 4); then n - 1 edges u v of a tree on 1 to n, the child first; then m edges u2 v2 of a graph on 1 to n
            2/1/70/4/5 90 5 20/2 1/2 3/4 2 ~ t (2); then t times [n (1 to 4); then n values a (5 to 90); then n - 1 edges u v of a tree on 1 to n, the parent first]
            3/50 20/70 ; 4/9 80 9/30 1/60 ~ n (3 to 4); then n - 1 lines of n - i values a (1 to 80)
            2/7 7/3/9 4 8/0 ; 1/6/4/5 9 9 7/2/8 6/0 ~ n (2 to 3, not written) times [m (1 to 4); then m values a (4 to 9)]; then 0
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
        List<Generated> made = made(shape, Leeway.CAREFUL);

        assertThat(inputs(tests)).allMatch(input -> Samples.fits(shape, input));
        assertThat(made(shape, Leeway.NONE))
                .map(Generated::input)
                .isNotEmpty()
                .allMatch(input -> Samples.fits(shape, input));
        assertThat(made)
                .map(Generated::input)
                .allMatch(input -> shape.read(input).isPresent());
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
        assertThat(Samples.fits(shape(tests), inputs(input).get(0))).isFalse();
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
    void eachTreeThatItMakesIsOne() {
        for (Generated made : made(
                shape("4/2 1/1 3/4 3 ; 5/1 2/3 2/3 4/5 3"), new Leeway(DoubtWeights.MOST, DoubtWeights.MOST, false))) {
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
    void aWideLeewayAlsoMakesInputsThatBreakAGuessedConstraint() {
        Shape sorted = shape("4/1 3 3 8 ; 3/2 5 9");
        List<String> inputs = IntStream.range(0, 100)
                .mapToObj(seed -> sorted.generate(
                        Recipe.random(List.of(), seed, Recipe.FULL_SIZE),
                        Leeway.at(seed, true, new SplittableRandom(seed))))
                .flatMap(Optional::stream)
                .map(Generated::input)
                .toList();

        assertThat(inputs)
                .anyMatch(input -> Samples.fits(sorted, input))
                .anyMatch(input -> !Samples.fits(sorted, input))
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
        assertThat(shape(tests).hasFixedSize()).isEqualTo(haveFixedSize);
    }

    @Test
    void oneOfSeveralTestsIsFoundByTheirOutline() {
        String input = inputs("3/2/5 6/3/9 1 1/1/7").get(0);

        assertThat(Subtests.find(input, 3, 1)).hasValue(List.of("3", "9 1 1"));
        assertThat(Subtests.find(input, 2, 1)).isEmpty();
        assertThat(Subtests.find("3\n5 6 7\n", 3, 1)).isEmpty();
    }

    private static List<Generated> made(Shape shape, Leeway leeway) {
        return IntStream.range(0, 300)
                .mapToObj(seed ->
                        shape.generate(Recipe.random(List.of(), seed, seed < 40 ? seed / 4 : Recipe.FULL_SIZE), leeway))
                .flatMap(Optional::stream)
                .toList();
    }
}
