package dev.solverkit.core.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Spool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
    @TempDir
    Path folder;

    @Test
    void streamingAgreesWithSplittingTheWholeText() throws IOException {
        Random random = new Random(1);
        List<String> pieces = List.of("a", "A", " ", "\n", "\r\n", "\t", "x".repeat(2047), "x");
        int accepted = 0;
        for (int round = 0; round < 20_000; round++) {
            List<String> parts = new ArrayList<>(
                    random.ints(random.nextInt(6), 0, 8).mapToObj(pieces::get).toList());
            String answer = String.join("", parts);
            parts.add(random.nextInt(parts.size() + 1), pieces.get(random.nextInt(8)));
            parts.remove(random.nextInt(parts.size()));
            String output = String.join("", parts);
            Comparison byLines = Comparison.DEFAULT.withSpacing(Spacing.LINES);

            assertThat(accepts(Comparison.DEFAULT, output, answer))
                    .isEqualTo(tokens(output).equals(tokens(answer)));
            assertThat(accepts(byLines, output, answer)).isEqualTo(lines(output).equals(lines(answer)));
            assertThat(accepts(Comparison.DEFAULT.withSpacing(Spacing.EXACT).ignoringCase(), output, answer))
                    .isEqualTo(output.equalsIgnoreCase(answer));
            accepted += accepts(byLines, output, answer) ? 1 : 0;
        }
        assertThat(accepted).isBetween(2000, 18_000);
    }

    @ParameterizedTest
    @CsvSource({
        "1.1, 1, true",
        "1.11, 1, false",
        "109, 100, true",
        "1e2, 100, true",
        "-0, 0, true",
        ".95, 1., true",
        "NaN, 1, false",
        "1, NaN, false",
        "Infinity, 1e999, false",
        "1e999, 1e308, false",
        "1.5d, 1.5, false",
        "0x1p0, 1, false",
        "word, word, true"
    })
    void aToleranceAppliesOnlyToDecimalNumbers(String output, String answer, boolean accepted) throws IOException {
        assertThat(accepts(Comparison.DEFAULT.within(0.1), output, answer)).isEqualTo(accepted);
    }

    @Test
    void withoutAToleranceNumbersAreTokens() throws IOException {
        assertThat(accepts(Comparison.DEFAULT, "0.0", "0")).isFalse();
        assertThat(accepts(Comparison.DEFAULT, "9223372036854775806", "9223372036854775807"))
                .isFalse();
    }

    @Test
    void wholeLinesKeepTheirSpacesButNotTheirLineEnds() throws IOException {
        Comparison wholeLines = Comparison.DEFAULT.withSpacing(Spacing.EXACT_LINES);

        assertThat(accepts(wholeLines, "\uFEFFa b\r\nc\r\n\r\n", "a b\nc")).isTrue();
        assertThat(accepts(wholeLines, "a  b\nc\n", "a b\nc\n")).isFalse();
        assertThat(accepts(wholeLines, "a b\nc ", "a b\nc")).isFalse();
        assertThat(accepts(wholeLines, "a\n  ", "a\n")).isTrue();
        assertThat(accepts(wholeLines, "a\n  \n", "a\n\n")).isTrue();
        assertThat(accepts(wholeLines, "a\n  \nb", "a\n\nb")).isFalse();
    }

    @Test
    void aDifferenceIsNamedWithItsLine() throws IOException {
        assertThat(compare(Comparison.DEFAULT, "1\r\n2 4", "1 2 3").message())
                .isEqualTo("line 2: expected \"3\", but found \"4\"");
        assertThat(compare(Comparison.DEFAULT, "1\n", "1\n\n2").message())
                .isEqualTo("line 3: expected \"2\", but found the end of the output");
        assertThat(compare(Comparison.DEFAULT, "7".repeat(5000) + "8", "7".repeat(5001))
                        .message())
                .contains("...777", "778\"");
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, -1, 8.5, 8, true",
        "0.5, -1, 8.75, 8, false",
        "-1, 0.25, 10, 8, true",
        "-1, 0.25, 8, 6, false",
        "-1, 0.25, -10, -8, true",
        "0, -1, 8.0, 8, true",
        "-1, 0, 8.0, 8, true"
    })
    void anErrorMayEqualEitherTolerance(
            double absolute, double relative, String output, String answer, boolean accepted) throws IOException {
        assertThat(accepts(new Comparison(Spacing.TOKENS, false, absolute, relative), output, answer))
                .isEqualTo(accepted);
    }

    @Test
    void roundingDoesNotRejectAnErrorAtTheTolerance() throws IOException {
        assertThat(accepts(Comparison.DEFAULT.within(0.1), "0.4", "0.3")).isTrue();
        assertThat(accepts(Comparison.DEFAULT.within(0.1), "2.2", "2")).isTrue();
        assertThat(accepts(Comparison.DEFAULT.withinAbsolute(0.1), "0.4", "0.3"))
                .isTrue();
        assertThat(accepts(Comparison.DEFAULT.withinAbsolute(0.1), "2.2", "2")).isFalse();
    }

    @Test
    void aComparisonDescribesItself() {
        assertThat(Comparison.DEFAULT.describe()).isEqualTo("tokens, with case");
        assertThat(Comparison.DEFAULT.ignoringCase().withinAbsolute(0.01).describe())
                .isEqualTo("tokens, ignoring case, numbers within 0.01 absolute");
        assertThat(new Comparison(Spacing.TOKENS, false, 0, 0).describe())
                .isEqualTo("tokens, with case, numbers within 0 absolute or 0 relative");
    }

    @ParameterizedTest
    @CsvSource({"AZ, az, true", "@, `, false", "[, {, false", "É, é, false"})
    void onlyTheLettersAToZHaveACase(String output, String answer, boolean accepted) throws IOException {
        assertThat(accepts(Comparison.DEFAULT.ignoringCase(), output, answer)).isEqualTo(accepted);
    }

    @Test
    void aZeroByteIsPartOfItsToken() throws IOException {
        String piece = "x".repeat(2048);

        assertThat(accepts(Comparison.DEFAULT, "1 \0", "1")).isFalse();
        assertThat(accepts(Comparison.DEFAULT, piece + "\0", piece + " \0")).isFalse();
    }

    @Test
    void spaceAtTheEndOfTheLastLineCountsInWholeLines() throws IOException {
        Comparison wholeLines = Comparison.DEFAULT.withSpacing(Spacing.EXACT_LINES);

        assertThat(accepts(wholeLines, "a  ", "a ")).isFalse();
        assertThat(accepts(wholeLines, "a\n  ", "a\n ")).isTrue();
    }

    @Test
    void anOutputThatEndsEarlyIsShownAtItsLastToken() throws IOException {
        assertThat(compare(Comparison.DEFAULT, "1\n\n\n", "1 2")
                        .difference()
                        .orElseThrow()
                        .inOutput()
                        .line())
                .isEqualTo(1);
    }

    @Test
    void aTokenOfFortyBytesIsShownWhole() throws IOException {
        String start = "7".repeat(39);

        assertThat(compare(Comparison.DEFAULT, start + "8", start + "9").message())
                .isEqualTo("line 1: expected \"" + start + "9\", but found \"" + start + "8\"");
    }

    private boolean accepts(Comparison comparison, String output, String answer) throws IOException {
        return compare(comparison, output, answer).verdict() == Verdict.AC;
    }

    private Ruling compare(Comparison comparison, String output, String answer) throws IOException {
        return comparison.compare(
                Spool.of(output, folder.resolve("output")), Spool.of(answer, folder.resolve("answer")));
    }

    private static List<String> tokens(String text) {
        return List.of(text.strip().split("\\s+"));
    }

    private static List<List<String>> lines(String text) {
        return text.stripTrailing().lines().map(ComparisonTest::tokens).toList();
    }
}
