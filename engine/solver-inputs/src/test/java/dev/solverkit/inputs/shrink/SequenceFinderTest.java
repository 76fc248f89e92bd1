package dev.solverkit.inputs.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequenceFinderTest {
    /** A slash stands for a line break. The last column is the input without the first element of the sequence. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            an array                 ~ 3/50 60 70 ~ 2/60 70
            an array after its count ~ 3 50 60 70 ~ 2 60 70
            two parallel arrays      ~ 3/50 60 70/51 61 71 ~ 2/60 70/61 71
            the columns of a matrix  ~ 2 3/50 60 70/51 61 71 ~ 2 2/60 70/61 71
            rows                     ~ 3/50 51/60 61/70 71 ~ 2/60 61/70 71
            queries after an array   ~ 3 2/50 60 70/1 2/2 3 ~ 3 1/50 60 70/2 3
            the positions in queries ~ 3 1/50 60 70/2 3 ~ 2 1/60 70/1 2
            a k that is at most n    ~ 3 3/50 60 70 ~ 2 2/60 70
            tests of two lines       ~ 2/1/50/1/60 ~ 1/1/60
            a permutation            ~ 3/1 3 2 ~ 2/2 1
            the parents in a tree    ~ 4/1 2 3 ~ 3/1 2
            the edges of a tree      ~ 4/1 2/2 3/2 4 ~ 3/1 2/1 3
            a string                 ~ 3/abc ~ 2/bc
            the columns of a grid    ~ 2 3/abc/def ~ 2 2/bc/ef
            tokens with no count     ~ 50 60 70 ~ 60 70
            letters with no count    ~ abc ~ bc
            """)
    void someGuessRemovesAnElementAndKeepsTheInputLegal(String sequence, String input, String shorter) {
        Stream<String> candidates = SequenceFinder.in(TokenLines.of(input.replace('/', '\n'))).stream()
                .map(guess -> guess.window(1, guess.size()).strip().replace('\n', '/'));

        assertThat(candidates).contains(shorter);
    }
}
