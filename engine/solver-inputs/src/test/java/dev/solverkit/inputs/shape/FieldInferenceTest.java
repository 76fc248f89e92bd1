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
            sorted, after three pairs                 ~ 4/20 30 30 80 ~ a (1 to 100, sorted)
            not sorted, after two pairs               ~ 3/20 20 80 ~ a (1 to 100)
            distinct, in an array                     ~ 4/70 30 50 80 ~ a (1 to 100, distinct)
            not distinct, in a second column          ~ 4/50 70/50 30/20 60/20 80 ~ y (1 to 100)
            an index, when it comes near n            ~ 6/5 5 1 2 2 3 ~ a (1 to n)
            no index, when it stays at 0 and 1        ~ 6/1 1 0 1 0 0 ~ a (0 to min(n - 1, 1))
            l < r, after six rows                     ~ 6/20 30/20 30/10 50/40 70/60 90/30 80 ~ y (x + 1 to 100)
            l <= r, after three rows                  ~ 3/20 30/20 30/10 50 ~ y (x to 100)
            no order, between unlike magnitudes       ~ 3/20 3000/20 3000/10 5000 ~ y (1 to 5000)
            the whole range, when values repeat often ~ 9/12 11 12 13 11 13 12 11 13 ~ a (11 to 13)
            a power of ten, when they do not          ~ 3/12 11 12 ~ a (1 to 100)
            a round bound stays                       ~ 3/200000 11 11 ~ a (1 to 200000)
            a number alone reaches 100                ~ 7 ; 4 ~ k (1 to 100)
            m edges, when m reaches all pairs         ~ 3 3 ; 4 6 ; 5 4 ; 4 5 ; 6 9 ; 2 1 ~ x (k - 1 to min(k * (k - 1) // 2, 100))
            a length of 2n, after three lengths       ~ 1/() ; 2/(()) ; 3/()(()) ~ s (2 * n of the letters ())
            no length of 2n, after two                ~ 2/(()) ; 3/()(()) ~ s (1 to 10 of the letters ())
            the alphabet, after six letters           ~ abcdef ; fed ~ s (1 to 10 of the letters abcdefghijklmnopqrstuvwxyz)
            only the letters seen, after five         ~ abcde ; ed ~ s (1 to 10 of the letters abcde)
            fixed words, when they repeat             ~ 4/yes/no/no/yes ~ s (no or yes)
            fixed words, when they have a format      ~ 12:30 ; 7:45 ~ s (12:30 or 7:45)
            """)
    void aConstraintNeedsEnoughEvidence(String reason, String tests, String lastField) {
        Shape shape = shape(tests);

        assertThat(shape.describe()).endsWith(lastField);
        assertThat(inputs(tests)).allMatch(shape::fits);
    }
}
