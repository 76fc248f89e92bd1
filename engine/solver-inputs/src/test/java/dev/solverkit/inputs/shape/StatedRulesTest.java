package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.inputs;
import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatedRulesTest {
    private static final String ARRAY = "4 2/7 1 7 3 ; 3 3/2 9 2";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 <= k <= n <= 2e5, -10^9 <= a <= 10^9",
                "1 ≤ K ≤ N ≤ 2·10⁵; |A_i| ≤ 10⁹",
                "$1 \\le k \\leq n \\le 2 \\times 10^{5}$, $-10^9 \\le a_{i} \\le 1\\,000\\,000\\,000$",
                "n >= 1 and n < 200001 and 0 < k, k <= n, and abs(a[i]) <= 10**9.",
                "1 <= k <= n <= 2e5, -10^9 <= a_1, a_2, ..., a_n <= 10^9, |Ai| <= 1e9 (1 <= i <= N)",
                "1<=n,k<=200,000\r\nk<=n\r\n\r\n−1e9<=a<=1e9 "
            })
    void eachNotationGivesTheSameBounds(String bounds) {
        Shape shape = bounded(ARRAY, bounds);

        assertThat(shape.describe())
                .isEqualTo("n (1 to 200000), k (1 to n); then n values a (-1000000000 to 1000000000)");
        assertThat(shape.unboundedFields()).isEmpty();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            4 2/7 1 7 3 ; 3 3/2 9 2 ~ 1 <= n, k <= 9, 1 <= a <= 9, NK <= 20               ~ 4 5/1 1 1 1   ~ 3 7/1 1 1
            4 2/7 1 7 3 ; 3 3/2 9 2 ~ 1 <= n <= 9, 1 <= k <= n(n - 1)/2, 1 <= a <= 9      ~ 3 3/1 1 1     ~ 3 4/1 1 1
            4 2/7 1 7 3 ; 3 3/2 9 2 ~ 1 <= n, k <= 9, 1 <= a <= min(9, 4k), sum a <= 20   ~ 3 2/8 8 4     ~ 3 2/8 8 5
            4 2/7 1 8 3 ; 3 3/2 9 1 ~ 1 <= n, k <= 9, 1 <= a <= 20, a distinct            ~ 2 9/20 1      ~ 2 9/4 4
            2/3 5 ; 2/4 4           ~ 2 <= n <= 9, 1 <= a <= 20, a is sorted              ~ 3/1 1 20      ~ 3/1 20 1
            3 5 ; 9 2               ~ 1 <= k, x <= 30, k != x                             ~ 30 1          ~ 7 7
            3 5 ; 1 9               ~ 1 <= k < x <= 30                                    ~ 29 30         ~ 7 7
            0.50 ; 1.25             ~ 0 < k < 2.5                                         ~ 2.49          ~ 2.50
            abab ; bab              ~ 2 <= |s| <= 50                                      ~ ab            ~ a
            2/1/7/2/9 9 ; 1/3/4 4 6 ~ 1 <= t, n <= 6, 1 <= a <= 9, sum of n <= 4          ~ 2/2/1 1/2/1 1 ~ 2/2/1 1/3/1 1 1
            2/1/7/2/1 2 ; 1/3/4 4 6 ~ 1 <= t, n <= 3, 1 <= a <= 9, sum a <= 14            ~ 2/1/7/1/7     ~ 2/1/7/1/8
            Tokyo 5 ; Paris 70      ~ 1 <= |s| <= 10, 1 <= k <= 99                        ~ Paris 99      ~ Paris 0
            8 ; 4                   ~ 2 <= k <= 1000, k even                              ~ 1000          ~ 7
            9 ; 3                   ~ 3 <= k <= 999, k is divisible by 3                  ~ 999           ~ 10
            7 ; 2                   ~ 2 <= k <= 10^9, k prime                             ~ 999999937     ~ 9
            30 50 ; 90 20           ~ 1 <= k, 1 <= x, kx <= 10^4                          ~ 1 10000       ~ 2 5001
            3/50 70/50 30/20 70     ~ 1 <= n <= 9, 1 <= x, y <= 99, (x, y) distinct       ~ 2/5 7/7 5     ~ 2/5 7/5 7
            4 3/1 2/3 2/2 4 ; 3 3/3 1/3 2/1 2 ~ 2 <= n, m <= 9, (u, v) connected          ~ 3 2/1 2/3 1   ~ 4 2/1 2/3 4
            4/1 1 3 2 ; 3/1 2 1     ~ 1 <= n <= 9, 1 <= a_i <= i                          ~ 3/1 2 3       ~ 3/1 3 1
            3/50 70 90 ; 2/50 30    ~ 1 <= n <= 9, 1 <= a <= 99, a_1 = 50                 ~ 2/50 99       ~ 2/99 50
            3/50 70 9 ; 2/50 30     ~ 1 <= n <= 9, 1 <= a <= 99, a[n] < 40                ~ 2/99 39       ~ 2/1 40
            3/70 70 10/90 80 80 ; 1/5/6 ~ 1 <= n <= 9, 1 <= a <= b <= 99                  ~ 2/9 1/9 2     ~ 2/9 3/9 2
            3/10 20/30 35/50 70     ~ 1 <= n <= 5, 1 <= x <= y <= 99, y_i < x_{i+1}       ~ 2/5 7/8 8     ~ 2/5 7/7 8
            abab ; bab              ~ 2 <= |s| <= 50, s ends with "ab"                    ~ ab            ~ aba
            abab ; bab              ~ 2 <= |s| <= 9, s never contains 'aaa'               ~ aab           ~ baaa
            abab bb ; bab aabba     ~ 1 <= |s|, |w| <= 9, s != w                          ~ ab ba         ~ ab ab
            7 ; 4                   ~ 0 <= k < 2^64                                       ~ 9223372036854775807 ~ -1
            """)
    void inputsKeepToTheBoundsAndOthersAreIllegal(String tests, String bounds, String legal, String illegal) {
        Shape shape = bounded(tests, bounds);
        List<String> made = IntStream.range(0, 200)
                .mapToObj(seed -> shape.generate(Recipe.random(List.of(), seed, Recipe.FULL_SIZE), Leeway.CAREFUL))
                .flatMap(Optional::stream)
                .map(Generated::input)
                .distinct()
                .toList();

        assertThat(shape.unboundedFields()).isEmpty();
        assertThat(shape.read(inputs(legal).get(0)).orElseThrow().doubts()).noneMatch(Doubt::isAboutBounds);
        assertThat(shape.read(inputs(illegal).get(0))).isEmpty();
        assertThat(made)
                .hasSizeGreaterThan(30)
                .allMatch(input -> shape.read(input).isPresent());
    }

    @Test
    void rulesOnElementsAgreeWithPlainLoopsInEachTestOfAnInput() {
        Shape shape =
                bounded("2/3/10 10 50/90 80 70/1/5/6 ; 1/2/20 30/70 90", "a <= b, a[i] < b[i + 1] + i, a[1] <= a[n]");
        Random random = new Random(1);
        Set<Boolean> seen = new HashSet<>();
        for (int round = 0; round < 2000; round++) {
            StringBuilder input = new StringBuilder("2\n");
            boolean isLegal = true;
            for (int test = 0; test < 2; test++) {
                int n = random.nextInt(1, 4);
                List<Integer> a = random.ints(n, 1, 6).boxed().toList();
                List<Integer> b = random.ints(n, 2, 9).boxed().toList();
                isLegal &= a.get(0) <= a.get(n - 1);
                for (int i = 1; i <= n; i++) {
                    isLegal &= a.get(i - 1) <= b.get(i - 1) && (i == n || a.get(i - 1) < b.get(i) + i);
                }
                input.append((n + "\n" + a + "\n" + b + "\n").replaceAll("[\\[\\],]", ""));
            }
            seen.add(isLegal);
            assertThat(shape.brokenBound(input.toString()).isEmpty())
                    .as("%s", input)
                    .isEqualTo(isLegal);
        }
        assertThat(seen).hasSize(2);
    }

    @Test
    void aFieldWithOnlyOneBoundIsNamed() {
        assertThat(bounded(ARRAY, "1 <= n <= 9, a <= 100").unboundedFields()).containsExactly("k", "a");
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            4 2/7 1 7 3     ~ 1 <= a <= 5   ~ the test 1 breaks a <= 5
            4 2/7 1 7 3     ~ a distinct    ~ the test 1 breaks a distinct
            4 2/7 1 7 3     ~ 1 <= h <= 5   ~ the input has nothing named h
            4 2/7 1 7 3     ~ 1 <= n <=     ~ expected a number or a name after "1 <= n <=", but found the end
            4 2/7 1 7 3     ~ n             ~ expected <=, or a word such as distinct after "n", but found the end
            4 2/7 1 7 3     ~ n <= (9       ~ expected ) after "n <= ( 9", but found the end
            4 2/7 1 7 3     ~ n <= 1/0      ~ a constant has no value: Division by zero
            4 2/7 1 7 3     ~ sum sum a < 9 ~ a sum has to run over the values of one array, or over the tests
            4 2/7 1 7 3     ~ k distinct    ~ k distinct needs an array or a column
            3/50 90 70/20 80 40/30 10 60 ; 2/50 20/70 10 ~ a distinct ~ a distinct could mean each row or the whole matrix, so it needs a validator
            4 2/7 1 7 3     ~ k <= i        ~ k <= i has a position, which only an array or a column has
            4 2/7 1 7 3     ~ a[i] != a[j]  ~ a bound cannot compare each element i with each element j. For one array, write 'a sorted' or 'a distinct'
            4 2/7 1 7 3     ~ k >= n^0.5    ~ an exponent has to be a whole number
            4 2/7 1 7 3     ~ a[0] = 50     ~ the test 1 breaks a[0] <= 50
            4 2/7 1 7 3     ~ a_1 < a_2     ~ the test 1 breaks a[1] < a[2]
            4 2/7 1 7 3     ~ a starts with "7" ~ a starts with "7" needs a string
            abab            ~ 1 <= s <= 9   ~ s is a string, so write |s| for its length
            2/7 7/9 8       ~ x <= y, 3 < 2 ~ the test 1 breaks x <= y
            3 2/70 70 10/90 80 ; 1 3/5/6 9 9 ~ a <= b ~ a <= b cannot be checked, since it compares values that do not stand in one row
            """)
    void badBoundsSayWhy(String tests, String bounds, String message) {
        assertThatThrownBy(() -> bounded(tests, bounds))
                .isInstanceOf(BoundsException.class)
                .hasMessage(message);
    }

    private static Shape bounded(String tests, String bounds) {
        Map<String, String> named = new LinkedHashMap<>();
        inputs(tests).forEach(input -> named.put("" + (named.size() + 1), input));
        return shape(tests).withBounds(bounds, named);
    }
}
