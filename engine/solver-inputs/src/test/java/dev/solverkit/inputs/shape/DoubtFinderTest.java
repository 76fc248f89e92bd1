package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.inputs;
import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoubtFinderTest {
    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            3/5 5 9 ; 7/9 5 8 5 7 7 6          ~ 1/7             ~ n is 1, and the samples have 3 to 7
            3/5 5 9 ; 3/9 5 8                  ~ 4/5 5 9 5       ~ n is 4, and the samples have only 3
            0.50 ; 1.25                        ~ 2.00            ~ k is 2.00, and the samples have 0.50 to 1.25
            abab ; bab                         ~ ababab          ~ len(s) is 6, and the samples have 3 to 4
            3 3 ; 1 1                          ~ 2 3             ~ x is 3 where k is 2, and the samples always have x <= k
            4/20 30 30 80                      ~ 4/30 20 30 80   ~ a is not sorted, as it is in all the samples
            4/70 30 50 80                      ~ 4/70 30 70 80   ~ a repeats a value, and is distinct in all the samples
            4/3 1 4 2 ; 3/2 3 1                ~ 3/2 1 2         ~ a repeats a value, and is a permutation in all the samples
            4/50 70/50 30/20 70/20 80          ~ 4/50 70/50 70/20 70/20 80 ~ two lines have the same x and y, which no sample has
            abab ; bab                         ~ abc             ~ s has the letter c, which no sample has there
            2 3/S.#/#.T ; 3 2/T./../#S         ~ 2 2/SS/.T       ~ s does not have the letter S exactly once, as all the samples do
            12:30 ; 07:45                      ~ 13:40           ~ s is 13:40, and the samples have [07 to 12]:[30 to 45]
            4/2 1/1 3/4 3 ; 5/1 2/3 2/3 4/5 3  ~ 4/1 2/2 3/3 1   ~ the edges u v do not connect all the vertices, unlike those of the samples
            ab.txt ; ba.txt ; bab.txt          ~ ab.ttx          ~ a pattern of the samples is broken (s ends with .txt)
            """)
    void eachDoubtIsSomethingToLookUp(String tests, String input, String doubt) {
        assertThat(shape(tests).read(inputs(input).get(0)).orElseThrow().doubts())
                .map(Doubt::text)
                .containsExactly(doubt);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            another count      ~ 3/5 5 9 ; 2/9 5     ~ 2/5 5 9
            a word for a value ~ 3/5 5 9 ; 2/9 5     ~ 2/5 x
            a new word         ~ Monday ; Wednesday  ~ adMd
            no punctuation     ~ {a, b} ; {c}        ~ a b
            no padding         ~ 12:30 ; 07:45       ~ 7:40
            """)
    void anInputWithAnotherLayoutHasNoReading(String reason, String tests, String input) {
        assertThat(shape(tests).read(inputs(input).get(0))).isEmpty();
    }
}
