package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the code that is written for each construct. The tests of {@code solver inputs} run such generators. */
class PythonGeneratorTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            a bound at the top  ~ 3/1 -2 3 ; 5/4 4 -1 7 2 ~ N_MAX = 10
            an array            ~ 3/1 -2 3 ; 5/4 4 -1 7 2 ~ yield [random.randint(A_MIN, A_MAX) for i in range(n)]
            a sorted array      ~ 4/20 30 30 80 ~ yield sorted([random.randint(A_MIN, A_MAX) for i in range(n)])
            a permutation       ~ 4/3 1 4 2 ; 3/2 3 1 ~ yield random.sample(range(A_MIN, n + 1), n)
            a tree              ~ 4/2 1/1 3/4 3 ; 5/1 2/3 2/3 4/5 3 ~ pairs = mixed(n, edges(n, n - 1, connected=True, simple=True), turn=True)
            a grid with a start ~ 2 3/S.#/#.T ; 3 2/T./../#S ~ once("ST", [word(m, S_LETTERS) for i in range(n)])
            decimals            ~ 0.50 ; 1.25 ~ k = "%.2f" % random.uniform(K_MIN, K_MAX)
            distinct points     ~ 4/50 70/50 30/20 70/20 80 ~ distinct(rows)
            tagged lines        ~ 4/add 50/pop/add 70/pop ~ if o == "add":
            a terminator        ~ 2/7 7/3/9 4 8/0 ; 1/6/4/5 9 9 7/2/8 6/0 ~ yield ["0"]
            a quote stays text  ~ a" ; "a" ~ S_LETTERS = "\\U00000022a"
            """)
    void eachConstructHasItsCode(String construct, String tests, String code) {
        assertThat(shape(tests).python()).contains(code);
    }
}
