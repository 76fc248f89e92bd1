package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.inputs;
import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row has two departures, of which the first is the likelier to be legal. */
class DoubtWeightsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a value of 100, before one of 10^9           ~ 7 ; 4 ~ 100 ~ 7 ; 4 ~ 1000000000
            32 bits, before 64                           ~ 7 ; 4 ~ 1000000000 ~ 7 ; 4 ~ 10000000000
            above 999, before above a round 1000         ~ 999 ; 4 ~ 2000 ~ 1000 ; 4 ~ 2000
            a value of 1, before 0                       ~ 7 ; 4 ~ 1 ~ 7 ; 4 ~ 0
            a 0 beside signed values, before a 0 alone   ~ 7/-50 ; 4/80 ~ 0/9 ~ 7/50 ; 4/80 ~ 0/60
            a size of 2, before 1                        ~ 3/50 50 90 ~ 2/50 50 ~ 3/50 50 90 ~ 1/50
            above a sparse range, before a dense one     ~ 3/12 11 12 ~ 3/12 11 14 ~ 9/12 11 12 13 11 13 12 11 13 ~ 9/12 11 12 13 11 13 12 11 14
            a longer string, before two letters for one  ~ ab ; bab ~ abab ~ a ; b ~ ab
            an order of 2 samples, before one of 6 rows  ~ 30 30 ; 10 10 ~ 20 30 ~ 6/20 30/20 30/10 50/40 70/60 90/30 80 ~ 6/20 30/20 30/10 50/40 70/60 90/60 50
            a repeat, before a broken permutation        ~ 4/70 30 50 80 ~ 4/70 30 70 80 ~ 4/3 1 4 2 ~ 4/3 1 3 2
            unsorted after 3 pairs, before after 8       ~ 4/20 30 30 80 ~ 4/30 20 30 80 ~ 9/20 30 30 40 50 50 60 70 80 ~ 9/30 20 30 40 50 50 60 70 80
            another small letter, before another capital ~ abc ; cb ~ abz ~ LRU ; UR ~ LRZ
            a graph in two parts, before a broken tree   ~ 4 4/1 2/2 3/3 1/4 1 ; 4 3/1 2/3 1/4 1 ~ 4 3/1 2/2 3/3 1 ~ 4/2 1/1 3/4 3 ; 3/1 2/3 2 ~ 4/1 2/2 3/3 1
            """)
    void theLikelierInputWeighsLess(
            String reason, String tests, String likelier, String otherTests, String lessLikely) {
        assertThat(weight(tests, likelier)).isPositive().isLessThan(weight(otherTests, lessLikely));
    }

    private static double weight(String tests, String input) {
        return shape(tests).read(inputs(input).get(0)).orElseThrow().weight();
    }
}
