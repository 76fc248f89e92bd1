package dev.solverkit.runner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a wrong answer shows. The solution prints its input, so the input is the output. */
class DifferenceTest extends InProcess {
    private String failure(String output, String answer, String options) throws Exception {
        write("t/1.in", output);
        write("t/1.out", answer);
        return solver("test --program cat --tests ./t " + options).assertExit(1).out();
    }

    @Test
    void aLongLineIsShownAroundItsFirstDifference() throws Exception {
        String start =
                IntStream.range(1001, 1099).mapToObj(number -> number + " ").collect(joining());

        assertThat(failure(start + "7 5\n", start + "5 7\n", ""))
                .contains(
                        "line 1, token 99: expected \"5\", but found \"7\"",
                        "another order. If any order is right, pass a --checker")
                .contains("""
                          actual:   ... 1090 1091 1092 1093 1094 1095 1096 1097 1098 7 5
                                                                                     ^
                        """);
    }

    @Test
    void onlyTheTokenBeyondTheToleranceIsMarked() throws Exception {
        assertThat(failure("1.00001\né 2.5 3\n", "1\né 2 3\n", "--float-tolerance 1e-4"))
                .contains("""
                  actual:   1.00001
                            é 2.5 3
                              ^^^
                """);
    }

    @Test
    void aMissingTokenIsMarkedAtTheEnd() throws Exception {
        assertThat(failure("1 2\n", "1 2 3\n", "")).contains("actual:   1 2\n               ^\n");
    }

    @Test
    void aMissingTokenHasItsOwnNumberAndAWideLetterTakesTwoColumns() throws Exception {
        assertThat(failure("가 2 3 4 5 6\n", "가 2 3 4 5 6 7\n", "--compare lines"))
                .contains("token 7: expected", "\n" + " ".repeat(12 + 12) + "^\n");
    }

    @Test
    void aCheckersRejectionMarksNothing() throws Exception {
        assertThat(failure("1\n2\n", "3\n4\n", "--checker false"))
                .contains("actual:")
                .doesNotContain("^");
    }

    @Test
    void aSmallCaseIsShownWhole() throws Exception {
        assertThat(failure("a\nb\nc\nd\ne\nf\nlast\n", "a\nB\nc\nd\ne\nf\nlast\n", ""))
                .contains("last", "If the statement allows that, pass --ignore-case")
                .doesNotContain("files:", "...");
    }
}
