package dev.solverkit.statements;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.shape.Leeway;
import dev.solverkit.inputs.shape.Shape;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bar separates the lines of a statement. In an input, a slash is a line break, and a semicolon separates two samples. */
class InputReaderTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '\0', textBlock = """
            an array ~ N K ¦ A_1 A_2 \\ldots A_N ~ 1 \\le K \\le N \\le 2 \\times 10^5 ¦ |A_i| \\leq 10^9 \\ (1 \\le i \\le N) ¦ All values are integers. ~ 3 2/5 -1 5 ~ N (1 to 200000), K (1 to N); then N values A (-1000000000 to 1000000000)
            indexes from 0 ~ N ¦ W_0 \\dots W_{N-1} ~ 1 <= N <= 9 ¦ 0 <= W_0 < W_1 < \\dots < W_{N-1} <= 50 ~ 2/3 8 ~ N (1 to 9); then N values W (0 to 50, distinct, sorted)
            equal counts ~ N M ¦ A_1 ... A_M ¦ B_1 ... B_N ~ 1 <= N, M <= 9 ¦ 1 <= A_i <= N ¦ B is a permutation of (1, 2, ..., N). ~ 2 2/1 1/2 1 ~ N (1 to 9), M (1 to 9); then M values A (1 to N); then N values B (1 to N, distinct)
            a tree ~ N ¦ u_1 v_1 ¦ \\vdots ¦ u_{N-1} v_{N-1} ~ 2 <= N <= 99 ¦ 1 <= u_i, v_i <= N ¦ The given graph is a tree. ~ 4/1 2/1 3/3 4 ~ N (2 to 99); then N - 1 edges u v of a tree on 1 to N
            a simple graph ~ N M ¦ A_1 B_1 ¦ : ¦ A_M B_M ~ 2 <= N <= 9 ¦ 0 <= M <= 20 ¦ 1 <= A_i < B_i <= N ¦ (A_i, B_i) \\neq (A_j, B_j) if i \\neq j. ~ 4 3/1 2/2 3/2 4 ~ N (2 to 9), M (0 to 20); then M edges A B of a simple graph on 1 to N, the lower end first
            a grid ~ H W ¦ C_{1,1}C_{1,2}\\ldots C_{1,W} ¦ \\vdots ¦ C_{H,1}C_{H,2}\\ldots C_{H,W} ~ 1 <= H, W <= 50 ¦ C_{i,j} is "#" or ".". ~ 2 2/../.# ~ H (1 to 50), W (1 to 50); then H lines of C (W of the letters #.)
            a matrix ~ H W ¦ A_{1,1} ... A_{1,W} ¦ \\vdots ¦ A_{H,1} ... A_{H,W} ~ 1 <= H, W ¦ HW <= 500 ¦ A_{i,j} \\in \\{0, 1, 2\\} ~ 1 2/0 1 ~ H (1 to 500), W (1 to 500); then H lines of W values A (0 to 2); H * W <= 500
            tests ~ T ¦ case_1 ¦ \\vdots ¦ case_T ¦ Each case is in this format: ¦ N ¦ S ~ 1 <= T, N <= 99 ¦ S is a string of length N consisting of "0" and "1". ¦ The sum of N over all test cases is at most 200. ~ 2/1/1/2/10 ~ T (1 to 99); then T times [N (1 to 99); then S (N of the letters 01)]; sum(N) <= 200
            kinds of query ~ N Q ¦ query_1 ¦ \\vdots ¦ query_Q ¦ Each query is in one of these formats: ¦ 1 x ¦ 2 x y ¦ 3 ~ 1 <= N, Q <= 9 ¦ 1 <= x <= N ¦ 0 <= y <= 50 ~ 3 2/1 2/3 ~ N (1 to 9), Q (1 to 9); then Q lines of [1 x (1 to N) | 2 x2 (1 to N), y (0 to 50) | 3]
            words ~ D P x_1 x_2 ~ D is one of "left", "right", and "up". ¦ P is a prime. ¦ P is between 2 and 97, inclusive. ¦ 0 <= x_i <= 5 ~ up 7 1 2 ~ D (left or right or up), P (2 to 97), x1 (0 to 5), x2 (0 to 5); P prime
            letters that are counted ~ N K ¦ S ~ 1 <= K <= N <= 9 ¦ S is a length-N string consisting of A and B. ¦ S has at least K "A"s. ~ 2 1/AB ~ N (1 to 9), K (1 to N); then S (N of the letters AB); K <= S.count("A")
            a rule that a formula restates ~ N K ¦ A_1 ... A_N ~ 1 <= N, K <= 9 ¦ 0 <= A_i <= 9 ¦ There are enough coins. That is, A_1 + ... + A_N >= K. ¦ There is an i such that A_i > 0. ~ 2 1/0 3 ~ N (1 to 9), K (1 to 9); then N values A (0 to 9); K <= sum(A); 1 <= sum(max(A, 0))
            two names that differ in case ~ N ¦ n_1 ... n_N ~ 1 <= N <= 5 ¦ 6 <= n_i <= 99 ¦ All n_i are distinct. ~ 2/7 9 ~ N (1 to 5); then N values n (6 to 99, distinct)
            """)
    void aFormatBlockIsReadWhole(String what, String format, String constraints, String samples, String reading) {
        assertReadWhole(
                read("Constraints ¦ " + constraints + " ¦ Input ¦ The input has this format: ¦ " + format, samples),
                reading);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '\0', textBlock = """
            an array ~ The first line has an integer n (n is even, 2 ≤ n ≤ 50). The next line has n integers a_1, a_2, ..., a_n (−9 ≤ a_i ≤ 9) — the scores. ~ 2/3 3 ~ n (2 to 50); then n values a (-9 to 9); n even
            the count that the sentence names ~ The first line has integers n and m (1 ≤ n, m ≤ 9). Each of the next m lines has integers l and r (1 ≤ l ≤ r ≤ n). ~ 2 2/1 2/2 2 ~ n (1 to 9), m (1 to 9); then m lines of l (1 to n), r (l to n)
            not both zero ~ Two integers a and b (0 ≤ a, b ≤ 9), not both zero. ~ 1 2 ~ a (0 to 9), b (0 to 9); 0 < abs(a) + abs(b)
            a test case with no word of lines ~ The first line has t (1 ≤ t ≤ 9). Each test case contains two integers a and b (1 ≤ a, b ≤ 9). ~ 2/1 2/1 3 ~ t (1 to 9); then t lines of a (1 to 9), b (1 to 9)
            an unnamed string ~ The only line has a non-empty string of lowercase English letters. Its length does not exceed 10^3. ~ abba ~ s (1 to 1000 of the letters abcdefghijklmnopqrstuvwxyz)
            letters that are explained ~ The first line has n and m (1 ≤ n, m ≤ 9). The next n lines contain m characters each. A "." is sand, and a "o" is a stone. ~ 1 3/... ~ n (1 to 9), m (1 to 9); then n lines of s (m of the letters .o)
            unnamed numbers ~ The first line has n (1 ≤ n ≤ 9), and the second line has n positive integers, each at most 70. ~ 2/5 5 ~ n (1 to 9); then n values a (1 to 70)
            one value on each line ~ The input has integers p and q, one per line (0 ≤ p < q ≤ 9). ~ 1/4 ~ p (0 to 8); then q (p + 1 to 9)
            several tests ~ The first line has the number of test cases t (1 ≤ t ≤ 9). The first line of each test case has n (1 ≤ n ≤ 50). The second line has n distinct integers b_i (1 ≤ b_i ≤ 99). It is guaranteed that the sum of n over all test cases does not exceed 50. ~ 2/1/4/2/7 3 ~ t (1 to 9); then t times [n (1 to 50); then n values b (1 to 99, distinct)]; sum(n) <= 50
            kinds of query ~ The first line has q (1 ≤ q ≤ 9). Each of the next q lines is a query: ¦ "add x" stores a value (1 ≤ x ≤ 50). ¦ "sum l r" asks for a range (1 ≤ l ≤ r ≤ 20). ~ 2/add 5/sum 1 2 ~ q (1 to 9); then q lines of [add x (1 to 50) | sum l (1 to 20), r (l to 20)]
            a connected graph ~ The first line has n and m (2 ≤ n ≤ 9, 1 ≤ m ≤ 20). Each of the next m lines has u and v (1 ≤ u, v ≤ n). It is guaranteed that the graph is connected. ~ 3 3/1 2/3 2/1 3 ~ n (2 to 9), m (n - 1 to 20); then m edges u v of a connected graph on 1 to n
            a fraction and a set ~ The only line has n, with n \\in \\{1, \\ldots, 9\\}, and \\ell (n - 1 ≤ \\ell ≤ \\frac{n(n-1)}{2}). ~ 3 2 ~ n (1 to 9), l (n - 1 to (n * (n - 1)) / 2)
            an order in words ~ The first line has n (1 ≤ n ≤ 9). The second line has n integers h_i (0 ≤ h_i ≤ 50) in non-increasing order. ~ 2/7 3 ~ n (1 to 9); then n values h (0 to 50, sorted downwards)
            exponents that were lost ~ The first line has n (1≤n≤2⋅105). The second line has n integers a1,a2,…,an (1≤ai≤109). ~ 2/7 7 ~ n (1 to 200000); then n values a (1 to 1000000000)
            formulas that were doubled ~ The first line has 𝑛n (1≤𝑛≤1041≤n≤104). The second line has 𝑛n integers 𝑎𝑖ai (0≤𝑎𝑖≤1000≤ai≤100). ~ 2/7 7 ~ n (1 to 10000); then n values a (0 to 100)
            a positive number ~ The only line has a positive integer n (|n| ≤ 9). ~ 2 ~ n (1 to 9)
            a binary string ~ The only line has a binary string s (1 ≤ |s| ≤ 9). ~ 101 ~ s (1 to 9 of the letters 01)
            a list of values ~ The first line has n (1 ≤ n ≤ 9). The next line has n integers, each of them equals 5, 20 or 50. ~ 2/5 50 ~ n (1 to 9); then n values a (5 or 20 or 50)
            a phrase after a formula ~ The only line has n ( - 9 ≤ n ≤ 9, n is odd). ~ 3 ~ n (-9 to 9); n odd
            a length that is not in the input ~ The only line has a string s of length n (2 ≤ n ≤ 50) of the capital letters "A" and "D". ~ AD ; DDA ~ s (2 to 50 of the letters AD)
            two strings ~ The first line has a word, its length doesn't exceed 8. The second line has a word, its length doesn't exceed 5. The words consist only of digits 0 and 1. ~ 0110/1 ; 01/011 ~ s (1 to 8 of the letters 01); then t (1 to 5 of the letters 01)
            a long number ~ The only line has an integer n (1 ≤ n ≤ 10^500). ~ 12345678901234567890123 ; 4 ~ n (1 to 500 of the letters 0123456789, the first one of 123456789); n.count("0") < len(n)
            a time of day ~ The only line has a time hh:mm (00 ≤ hh ≤ 23, 00 ≤ mm ≤ 59). ~ 12:30 ; 08:15 ~ hh ([00 to 23]:[00 to 59])
            values of one line that differ ~ The only line has three distinct integers a, b and c (1 ≤ a, b, c ≤ 9). ~ 4 1 7 ~ a (1 to 9), b (1 to 9), c (1 to 9); a != b; a != c; b != c
            a position beside a height ~ The first line has n (1 ≤ n ≤ 9). Each of the next n lines has x_i and h_i (1 ≤ x_i, h_i ≤ 50). No two poles stand at the same point. ~ 2/4 1/2 1 ~ n (1 to 9); then n lines of x (1 to 50, distinct), h (1 to 50)
            a word before the numbers ~ The first line has n (1 ≤ n ≤ 9). Each of the next n lines has a side (either "L" or "R") and an integer d_i (1 ≤ d_i ≤ 50). ~ 3/L 4/R 2/L 9 ~ n (1 to 9); then n lines of a (L or R), d (1 to 50)
            kinds of query in prose ~ The first line has q (1 ≤ q ≤ 9). Each of the next q lines starts with t_i (1 ≤ t_i ≤ 2). If t_i = 1, it is followed by x_i and y_i (1 ≤ x_i ≤ y_i ≤ 50). If t_i = 2, it is followed by k_i (0 ≤ k_i ≤ 5). ~ 2/1 2 3/2 0 ~ q (1 to 9); then q lines of [1 x (1 to 50), y (x to 50) | 2 k (0 to 5)]
            a cell that is described in words ~ The first line has n and m (1 ≤ n, m ≤ 9). The next n lines have m characters each, "W" or "B". It's guaranteed that there is at least one black cell. ~ 2 3/WBW/BBW ; 1 2/BB ~ n (1 to 9), m (1 to 9); then n lines of s (m of the letters BW); 1 <= sum(s.count("B"))
            a rule that is denied ~ The first line has n (1 ≤ n ≤ 9). The second line has n integers a_i (1 ≤ a_i ≤ 50). It is not guaranteed that the values are distinct. ~ 2/1 5 ~ n (1 to 9); then n values a (1 to 50)
            a part of the alphabet ~ The only line has a string s (1 ≤ |s| ≤ 9) of lowercase English letters from 'a' to 'd'. ~ abc ; da ~ s (1 to 9 of the letters abcd)
            a divisor ~ The only line has n and k (1 ≤ k ≤ n ≤ 50). It is guaranteed that n is divisible by k. ~ 6 2 ; 5 5 ~ n (1 to 50), k (1 to n); n % k < 1
            an even sum ~ The only line has a and b (1 ≤ a, b ≤ 50, a + b is even). ~ 1 3 ~ a (1 to 50), b (1 to 50); (a + b) % 2 < 1
            indexes from 2 ~ The first line contains n (2 ≤ n ≤ 100). The second line contains n - 1 integers p_2, p_3, ..., p_n (1 ≤ p_i < i). ~ 4/1 1 2 ; 3/1 2 ~ n (2 to 100); then n - 1 values p (1 to n - 1); p < i + 1
            no fixed point ~ The first line contains n (1 ≤ n ≤ 100). The second line contains n integers p_1, p_2, ..., p_n (1 ≤ p_i ≤ n, p_i ≠ i). ~ 4/2 1 1 2 ~ n (1 to 100); then n values p (1 to n); p != i
            the row before ~ The first line contains n (1 ≤ n ≤ 100). Each of the next n lines contains l_i and r_i (1 ≤ l_i ≤ r_i ≤ 10^5). It is guaranteed that r_{i-1} < l_i for all i from 2 to n. ~ 2/1 5/7 9 ~ n (1 to 100); then n lines of l (1 to 100000), r (l to 100000); r[i - 1] < l
            a first element at index 0 ~ The first line contains n (1 ≤ n ≤ 100). The second line contains n + 1 integers a_0, a_1, ..., a_n (-100 ≤ a_i ≤ 100, a_0 ≠ 0). ~ 2/1 0 7 ~ n (1 to 100); then n + 1 values a (-100 to 100); a[1] != 0
            a chain that starts with a value ~ The first line contains n (2 ≤ n ≤ 100). The second line contains n integers a_1, a_2, ..., a_n (0 = a_1 < a_2 < ... < a_n ≤ 1000). ~ 2/0 7 ~ n (2 to 100); then n values a (0 to 1000, distinct, sorted); a[1] = 0
            a chain that ends with a value ~ The first line contains n and m (2 ≤ n, m ≤ 100). The second line contains n integers a_1, a_2, ..., a_n (1 ≤ a_1 < a_2 < ... < a_n = m). ~ 2 7/3 7 ~ n (2 to 100), m (2 to 100); then n values a (1 to m, distinct, sorted); a[n] = m
            two arrays ~ The first line contains n (1 ≤ n ≤ 100). The second line contains n integers a_1, a_2, ..., a_n (1 ≤ a_i ≤ 1000). The third line contains n integers b_1, b_2, ..., b_n (a_i ≤ b_i ≤ 1000). ~ 2/3 7/5 7 ~ n (1 to 100); then n values a (1 to 1000); then n values b (1 to 1000); a <= b
            neighbours that differ ~ The first line contains n (2 ≤ n ≤ 100). The second line contains n integers a_1, a_2, ..., a_n (1 ≤ a_i ≤ 3). No two adjacent elements are equal. ~ 3/3 1 2 ~ n (2 to 100); then n values a (1 to 3); a != a[i + 1]
            strings that differ ~ The first line contains a string s (1 ≤ |s| ≤ 100) of lowercase English letters. The second line contains a string t (1 ≤ |t| ≤ 100) of lowercase English letters. It is guaranteed that s and t are different. ~ ab/c ~ s (1 to 100 of the letters abcdefghijklmnopqrstuvwxyz); then t (1 to 100 of the letters abcdefghijklmnopqrstuvwxyz); s != t
            a forbidden word ~ The first line contains a string s (1 ≤ |s| ≤ 100) of lowercase English letters. It is guaranteed that the string is not "abc". ~ ab ~ s (1 to 100 of the letters abcdefghijklmnopqrstuvwxyz); s never equals "abc"
            a first letter ~ The first line contains a string s (2 ≤ |s| ≤ 100) of characters "." and "*". It is guaranteed that the first character of s is "*". ~ *. ~ s (2 to 100 of the letters *.); s starts with "*"
            an ending ~ The first line contains a string s (4 ≤ |s| ≤ 100) of lowercase English letters. It is guaranteed that s ends with "ing". ~ sing ~ s (4 to 100 of the letters abcdefghijklmnopqrstuvwxyz); s ends with "ing"
            rows of one length ~ The first line contains n (2 ≤ n ≤ 100). The next n lines contain non-empty strings of lowercase English letters of length at most 20. It is guaranteed that all strings have the same length. ~ 2/ab/cd ; 2/a/a ~ n (2 to 100); then n lines of s (1 to 20 of the letters abcdefghijklmnopqrstuvwxyz); len(s) = len(s[i + 1])
            no point at the origin ~ The first line contains n (1 ≤ n ≤ 100). The next n lines contain x_i and y_i (|x_i|, |y_i| ≤ 100). It is guaranteed that no point is at the origin. ~ 2/1 2/0 -3 ~ n (1 to 100); then n lines of x (-100 to 100), y (-100 to 100); 0 < abs(x) + abs(y)
            two arrays in each test ~ The first line contains t (1 ≤ t ≤ 10), the number of test cases. The first line of each test case contains n (1 ≤ n ≤ 100). The second line contains n integers a_1, a_2, ..., a_n (1 ≤ a_i ≤ 1000). The third line contains n integers b_1, b_2, ..., b_n (1 ≤ b_i ≤ a_i). ~ 2/2/3 7/3 1/1/9/2 ~ t (1 to 10); then t times [n (1 to 100); then n values a (1 to 1000); then n values b (1 to 1000)]; b <= a
            a count that no sentence names ~ The first line has n (1 ≤ n ≤ 9). The second line has the marks. All the numbers are from 1 to 50. ~ 4/7 1 7 9 ~ n (1 to 9); then n values a (1 to 50)
            lines that no sentence announces ~ The first line has n (1 ≤ n ≤ 9). Next n natural numbers are given, each at most 70. ~ 2/5 5 ~ n (1 to 9); then n values a (1 to 70)
            indexes in Unicode ~ The first line has n (1 ≤ n ≤ 9). The second line has n integers w₁, …, wₙ (1 ≤ wᵢ ≤ 10⁵). ~ 2/5 5 ~ n (1 to 9); then n values w (1 to 100000)
            indexes on the line ~ The only line has x1, y1 (1 ≤ x1, y1 ≤ 10⁵). ~ 2 5 ~ x1 (1 to 100000), y1 (1 to 100000)
            a typed 105 ~ The first line has n (1 <= n <= 105). ~ 2 ~ n (1 to 105)
            """)
    void proseIsReadWhole(String what, String input, String samples, String reading) {
        assertReadWhole(read("Input ¦ " + input, samples), reading);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It is guaranteed that the answer exists.",
                "The last number is one.",
                "The numbers are small, but not all of them.",
                "At least two a_i are 3.",
                "No two neighbours are equal.",
                "There is an i such that a_i > 2.",
                "Also, a_1 < a_n.",
                "All the sums are different.",
                "It is guaranteed that n >= 5.",
                "The values satisfy [picture].",
                "It is known that a_i is not 7.",
                "Each a_i is a name — unique among the cards.",
                "Here a_1 + a_2 is even.",
                "If n = 2, then a_i = 3.",
                "Here n divides the total.",
                "They come without repetitions.",
                "The numbers go up.",
                "The last number is the largest.",
                "They are listed chronologically.",
                "Each a_i is a height — a power of two.",
                "Here n is the number of cards and is even.",
                "They form a palindrome, which means it reads the same backwards.",
                "The submission times never decrease.",
                "Each a_i is the square of a prime.",
                "Pretests are small, but in all tests the sums are distinct.",
                "No two sums are equal.",
                "It is guaranteed that a_i = 3 or a_i > n.",
                "It is guaranteed that a_i <= a_j + n.",
                "If n > 1, then a_1 < a_2.",
                "Each value can appear at most once.",
                "Please note that no two are equal.",
                "It is guaranteed that n is in the array.",
                "The second line has a palindrome that may be long.",
                "They are n coprime integers.",
                "They go from lightest to heaviest.",
                "Either n <= 2 or a_i >= 3."
            })
    void aRuleThatIsNotUnderstoodKeepsAnInputFromBeingKnownAsLegal(String sentence) {
        Shape shape = read(
                        "Input ¦ The first line has n (1 ≤ n ≤ 9). The second line has n integers a_i (1 ≤ a_i ≤ 9). "
                                + sentence,
                        "2/3 3 ; 3/3 3 4")
                .shape()
                .orElseThrow();

        assertThat(shape.statement().orElseThrow().unread()).containsExactly("\"" + sentence + "\"");
        assertThat(InputLegality.of(shape, List.of(), Advisor.SILENT)
                        .of("2\n3 3\n")
                        .doubts())
                .contains("not understood: \"" + sentence + "\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Note ¦ No two are equal.",
                "Output ¦ Print it. ¦ Note ¦ It is guaranteed that n is nice.",
                "Output ¦ All the heights are distinct.",
                "Problem ¦ No two people have the same height.",
                "Problem ¦ The answer is uniquely determined."
            })
    void aRuleInAnotherSectionCounts(String note) {
        assertThat(read("Input ¦ The only line has n (1 ≤ n ≤ 9). ¦ " + note, "2")
                        .shape()
                        .orElseThrow()
                        .hasAllBounds())
                .isFalse();
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("wordings")
    void eachWordingIsReadWhole(String start, String sentence, String samples, String reading) {
        Statement.Inputs inputs = read("Input ¦ " + (start + " " + sentence).strip(), samples);

        assertThat(inputs.notes()).isEmpty();
        assertThat(inputs.shape().orElseThrow().describe().replace("abcdefghijklmnopqrstuvwxyz", "a-z"))
                .isEqualTo(reading);
    }

    static List<Arguments> wordings() throws IOException, URISyntaxException {
        List<Arguments> wordings = new ArrayList<>();
        List<String> samplesAndStart = List.of();
        String reading = "";
        for (String line : Files.readAllLines(
                Path.of(InputReaderTest.class.getResource("wordings.txt").toURI()))) {
            if (line.startsWith("= ")) {
                samplesAndStart = List.of(line.substring(2).split(" ~ ?", -1));
            } else if (line.startsWith("> ")) {
                reading = line.substring(2);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                wordings.add(Arguments.of(samplesAndStart.get(1), line, samplesAndStart.get(0), reading));
            }
        }
        return wordings;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "No two sums are equal.",
                "The digits of each are distinct.",
                "It is guaranteed that a_i < b_j.",
                "It is guaranteed that a_i + b_j ≤ 99.",
                "It is guaranteed that a_i < b_k.",
                "For 0 ≤ i < n, a_i > i.",
                "These distinct numbers may be large.",
                "Equal numbers can never be adjacent.",
                "Their product is a square and may be large.",
                "It is guaranteed that a_{n+1} = a_1.",
                "They stand in a circle, and no two adjacent elements are equal.",
                "However, if n is even, the array is a palindrome."
            })
    void aRuleThatTheSamplesKeepIsNotReadAsALooserOne(String sentence) {
        Statement.Inputs inputs = read(
                "Input ¦ The first line has n (1 ≤ n ≤ 9). The second line has n integers a_i (1 ≤ a_i ≤ 99). "
                        + "The third line has n integers b_i (1 ≤ b_i ≤ 99). " + sentence,
                "3/12 30 5/41 50 40");

        assertThat(inputs.notes())
                .satisfiesExactly(
                        note -> assertThat(note).startsWith("not understood: "),
                        note -> assertThat(note).isEqualTo("some rules of this reading come from the samples alone"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '\0', textBlock = """
            The first line has n and m (2 ≤ n, m ≤ 9). The next m lines have u and v (1 ≤ u, v ≤ n). The roads are one-way. You can get from any city to any other city. ~ 3 3/1 2/2 3/3 1
            The first line has n and m (2 ≤ n, m ≤ 9). The next m lines have u and v (1 ≤ u, v ≤ n). The graph has no loops or cycles. ~ 4 2/1 2/2 3
            The first line has n (1 ≤ n ≤ 9). The second line has n + 1 integers a_n, a_{n-1}, ..., a_0 (0 ≤ a_i ≤ 9, a_n ≠ 0). ~ 3/1 3 2 5
            The first line has n (2 ≤ n ≤ 9). The second line has n - 1 integers p_i (1 ≤ p_i ≤ n, p_i ≠ i). ~ 4/3 1 1
            The first line has n (1 ≤ n ≤ 9). The second line has n integers a_i (1 ≤ a_i ≤ 9). The numbers are distinct modulo n. ~ 4/1 4 2 7
            The only line has a and b (|a|, |b| ≤ 9). The absolute values of a and b are different. ~ 1 2
            The two lines have s and t (1 ≤ |s|, |t| ≤ 9), which consist of lowercase letters. It is guaranteed that the lengths of s and t are different. ~ abc/de
            The two lines have s and t (1 ≤ |s|, |t| ≤ 9), which consist of lowercase letters. It is guaranteed that s_i ≠ t_i. ~ bcb/ada
            """)
    void aRuleThatResemblesAKnownOneIsNotUnderstood(String input, String samples) {
        assertThat(read("Input ¦ " + input, samples)
                        .shape()
                        .orElseThrow()
                        .statement()
                        .orElseThrow()
                        .unread())
                .hasSize(1);
    }

    @Test
    void formulasMayBeInlineCode() {
        Statement.Inputs inputs = new StatementReader()
                .statement("p.md", """
       ## Input
       The first line has `n` and `k` (`1 ≤ n ≤ 9`), where `k` is from `10` to `50` and `n ≠ k - 8`.
       The second line has a string `s` (`|s| = n`) of the letters `a` and `1`.
       """)
                .orElseThrow()
                .inputs()
                .apply(Map.of("1", "2 20\na1\n"));

        assertReadWhole(inputs, "n (1 to 9), k (10 to 50); then s (n of the letters 1a); n != k - 8");
    }

    @Test
    void aCountThatTheSamplesCannotTellIsADoubt() {
        assertThat(read(
                                "Input ¦ The first line has n and m (1 ≤ n, m ≤ 9). The second line has the weights w_i (1 ≤ w_i ≤ 9).",
                                "2 2/3 4")
                        .notes())
                .singleElement()
                .asString()
                .startsWith("not understood: whether n is the count in");
    }

    @Test
    void wordsThatOnlyTheSamplesGiveAreNamed() {
        assertThat(read(
                                "Input ¦ The first line has n (1 ≤ n ≤ 9). Each of the next n lines has an age or a drink.",
                                "5/18/VODKA/COKE/19/17")
                        .notes())
                .anyMatch(note -> note.endsWith("so it gets only those of the samples"));
    }

    @Test
    void withNoReadingOneLineSaysWhy() {
        Statement.Inputs inputs = read("Input ¦ The only line has n (1 ≤ n ≤ 9).", "2 2/3 4");

        assertThat(inputs.shape()).isEmpty();
        assertThat(inputs.notes())
                .containsExactly(
                        "the bounds of p.txt are not used, since no reading of its section on the input fits all the tests");
    }

    @Test
    void aBoundWithAConditionOrAGuessIsNotCertain() {
        Statement.Inputs conditional = read("Input ¦ t x ¦ Constraints ¦ 1 <= t <= 2 ¦ 1 <= x <= 5 if t = 1.", "1 3");
        Statement.Inputs pasted = read("Input ¦ The only line has n (1≤n≤105).", "3");

        assertThat(conditional.certain().orElseThrow().brokenBound("2 9\n")).isEmpty();
        assertThat(conditional.certain().orElseThrow().brokenBound("3 1\n")).hasValue("t <= 2");
        assertThat(pasted.certain()).isEmpty();
        InputLegality legality = InputLegality.of(pasted.shape().orElseThrow(), List.of(), Advisor.SILENT);
        assertThat(legality.of("105\n").isKnown()).isTrue();
        assertThat(legality.of("106\n").doubts()).containsExactly("n is beyond 105, which was taken for 10^5");
    }

    private static void assertReadWhole(Statement.Inputs inputs, String reading) {
        Shape shape = inputs.shape().orElseThrow();
        assertThat(shape.statement().orElseThrow().unread()).isEmpty();
        assertThat(shape.describe()).isEqualTo(reading);
        InputLegality legality = InputLegality.of(shape, List.of(), Advisor.SILENT);
        assertThat(IntStream.range(0, 30)
                        .mapToObj(seed ->
                                shape.generate(Recipe.random(List.of(), seed, Recipe.FULL_SIZE), Leeway.CAREFUL))
                        .flatMap(Optional::stream))
                .hasSizeGreaterThan(20)
                .allMatch(made -> legality.of(made.input()).isKnown());
    }

    private static Statement.Inputs read(String statement, String samples) {
        Map<String, String> tests = new LinkedHashMap<>();
        Stream.of(samples.split(" ; "))
                .forEach(sample -> tests.put("" + tests.size(), sample.replace('/', '\n') + "\n"));
        return new StatementReader()
                .statement("p.txt", statement.replace(" ¦ ", "\n"))
                .orElseThrow()
                .inputs()
                .apply(tests);
    }
}
