package dev.solverkit.inputs.shape;

import static dev.solverkit.inputs.shape.Samples.shape;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row is an input that several outlines fit, so that the costs have to decide. */
class OutlineSearchTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            an array, not three fields                  ~ 3/50 90 70 ~ n; then n values a
            three fields, when nothing counts them      ~ 50 90 70 ~ k, x, y
            the earlier number counts first             ~ 3 3/50 90 70 ~ n, k; then n values a
            an unused number counts the second array    ~ 3 3/50 90 70/60/20 80 40 ~ n, m; then n values a; then k; then m values b
            pairs, not a matrix of width m              ~ 3 2/50 90/70 20/80 40 ~ n, k; then n lines of x, y
            a square matrix                             ~ 3/50 90 70/20 80 40/30 30 60 ; 2/50 20/70 70 ~ n; then n lines of n values a
            m counts the edges when n = m               ~ 3 3/1 2/2 3/3 1 ~ n, m; then m edges u v of a connected simple graph on 1 to n
            a count before its array                    ~ 3 50 90 70 ; 2 20 80 ~ n, n values a
            one value fewer than the count says         ~ 3 50 90 ; 2 20 ; 4 20 80 80 ~ n, n - 1 values a
            twice as many values                        ~ 2/50 90 70 20 ; 3/50 90 70 20 80 40 ~ n; then 2 * n values a
            a power of two                              ~ 1/50 90 ; 3/50 90 70 20 80 40 30 30 ~ n; then 2 ** n values a
            a triangle                                  ~ 3/50/90 70/20 80 40 ; 2/30/60 60 ~ n; then n lines of i values a
            an array with no count                      ~ 50 90 70 ; 20 80 ~ n values a
            lines with no count                         ~ 50 90/70 20/50 90 ; 80 40/30 30 ~ n lines of x, y
            a second array after its own count          ~ 4/3 1 2 3/2 2 4 ~ k; then n, n values a; then m, m values b
            a square that nothing counts                ~ 50 90 70/20 80 40/30 30 60 ~ 3 lines of 3 values a
            n counts rows that cannot be edges          ~ 2 2/1 2/3 4/7 7 7/8 8 9 ~ n, m; then n lines of x, y; then m lines of z, w, p
            records, when no test has another width     ~ 4 3/50 90 70/20 80 40/30 30 60 ; 8 3/50 20 10/70 70 20/90 10 10 ~ k, n; then n lines of x, y, z
            ranges, when three kinds have few rows      ~ 5 4/50 90 70 70 20/1 2 70/2 3 80/3 9 20/1 2 20 ~ n, m; then n values a; then m lines of x, y, z
            queries of different widths                 ~ 4/1 50/2/1 70/2 ; 2/2/1 90 ~ n; then n lines of [1 a | 2]
            a tree of one vertex, with no line of edges ~ 1 ; 2/50 70 ~ n; then n - 1 lines of x, y
            """)
    void theLikeliestOutlineWins(String reason, String tests, String outline) {
        String withoutBounds =
                shape(tests).describe().replaceAll(" \\((?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*\\)", "");

        assertThat(withoutBounds).isEqualTo(outline);
    }
}
