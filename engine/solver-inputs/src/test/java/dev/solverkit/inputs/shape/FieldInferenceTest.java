package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.inputs;
import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rows come in pairs: tests that are enough to show a constraint, and similar tests that are not. */
class FieldInferenceTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            sorted, after three pairs                 ~ 4/20 30 30 80 ~ a (20 to 80, sorted)
            not sorted, after two pairs               ~ 3/20 20 80 ~ a (20 to 80)
            distinct, in an array                     ~ 4/70 30 50 80 ~ a (30 to 80, distinct)
            not distinct, in a second column          ~ 4/50 70/50 30/20 60/20 80 ~ y (30 to 80)
            an index, when it comes near n            ~ 6/5 5 1 2 2 3 ~ a (1 to n)
            no index, when it stays at 0 and 1        ~ 6/1 1 0 1 0 0 ~ a (0 to min(n - 1, 1))
            no index, when it repeats 1 and 2         ~ 2/2 2 ; 3/1 2 1 ~ a (1 to min(n, 2))
            a parent, in n - 1 values                 ~ 3/1 2 ; 5/1 2 3 4 ~ a (1 to min(n, i))
            l < r                                     ~ 3/20 30/20 30/10 50 ~ y (max(x + 1, 30) to 50)
            no order, between unlike magnitudes       ~ 3/20 3000/20 3000/10 5000 ~ y (3000 to 5000)
            m edges, when m reaches all pairs         ~ 3 3 ; 4 6 ; 5 4 ; 4 5 ; 6 9 ; 2 1 ~ x (max(k - 1, 1) to min(k * (k - 1) // 2, 9))
            a length of 2n, after three lengths       ~ 1/() ; 2/(()) ; 3/()(()) ~ s (2 * n of the letters ())
            no length of 2n, after two                ~ 2/(()) ; 3/()(()) ~ s (4 to 6 of the letters ())
            fixed words, when they repeat             ~ 4/yes/no/no/yes ~ s (no or yes)
            fixed words, when they are names          ~ Monday ; Wednesday ~ s (Monday or Wednesday)
            fixed words, when some are numbers        ~ 5/18/VODKA/COKE/19/17 ~ s (17 or 18 or 19 or COKE or VODKA, distinct)
            letters, when they are none of these      ~ abcde ; ed ~ s (2 to 5 of the letters abcde)
            a mark, when each string has it once      ~ 2A:13 ; B:C1 ~ s (4 to 5 of the letters 123ABC, with : once)
            pieces, when all tokens have the same     ~ 12:30 ; 7:45 ~ s ([7 to 12]:[30 to 45])
            a list, when all tests punctuate it       ~ {a, b} ; {c} ~ line 1 is written as {x, y}
            """)
    void aConstraintNeedsEnoughEvidence(String reason, String tests, String lastField) {
        Shape shape = shape(tests);

        assertThat(shape.describe()).endsWith(lastField);
        assertThat(inputs(tests)).allMatch(input -> Samples.fits(shape, input));
    }
}
