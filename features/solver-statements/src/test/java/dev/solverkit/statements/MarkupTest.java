package dev.solverkit.statements;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.statements.markup.Sections;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One problem in each kind of file. */
class MarkupTest {
    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("p.md", """
                        # Pairs

                        Time limit: 1.5 s. Memory limit: 64 MB.

                        **Input**
                        The first line has $n$ ($1 \\le n \\le 10^5$). The second line has $n$ integers $a_1, \\ldots, a_n$,
                        where $1 \\le a_i \\le 2*10^9$ and $a_i \\le 3*10^9$.

                        ## Output
                        Print the number of pairs.

                        ## Example
                        Input:
                        ```
                        2
                        4 4
                        ```
                        Output:
                        ```
                        1
                        ```
                        """),
                Arguments.of("typeset.html", """
                        <nav>Input</nav><div><div>time limit per test</div>1.5 seconds</div><div><div>memory limit per test</div>64 megabytes</div>
                        <div><div>input</div>standard input</div><div><div>output</div>standard output</div>
                        <div>Input</div><p>The first line has <span class="MathJax">n</span><script type="math/tex">n</script>
                        (<span class="katex"><math><semantics><mi>x</mi><annotation encoding="application/x-tex">1 \\le n \\le 10^5</annotation></semantics></math><span class="katex-html">1≤n≤105</span></span>).
                        The second line has <i>n</i> integers <i>a</i><sub>i</sub> (<mjx-container><math><mn>1</mn><mo>≤</mo><msub><mi>a</mi><mi>i</mi></msub><mo>≤</mo><mn>2</mn><mo>⋅</mo><msup><mn>10</mn><mn>9</mn></msup></math></mjx-container>).</p>
                        <div>Output</div><p>Print the number of pairs.</p><div>Example</div>
                        <div>Input<div class="input-output-copier">Copy</div></div><pre><div>2</div><div>4 4</div></pre><div>Output</div><pre>1<br></pre>
                        """),
                Arguments.of("table.html", """
                        <p>Time Limit: 1500 ms / Memory Limit: 64 MiB</p><span class="lang-ja"><h3>Input</h3><pre>x</pre></span>
                        <h3>Constraints</h3><ul><li><var>1 \\leq n \\leq 10^5</var></li><li><var>1 \\leq a_i \\leq 2 \\times 10^9</var></li></ul>
                        <h3>Input</h3><pre><var>n</var>
                        <var>a_1</var> <var>\\dots</var> <var>a_n</var></pre><h3>Output</h3><p>Print the number of pairs.</p>
                        <table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr><tr><td><pre>2
                        4 4</pre></td><td><pre>1</pre></td></tr></table><p>Also wrong:</p><pre>2</pre>
                        """),
                Arguments.of("p.tex", """
                        \\begin{problem}{Pairs}{standard input}{standard output}{1.5 seconds}{64 megabytes}
                        Count the pairs. % It is guaranteed that nobody reads this.
                        \\InputFile
                        The first line has~$n$ ($1 \\le n \\le 100\\,000$). The \\emph{second} line has $n$
                        integers $a_i$ ($1 \\le a_i \\le 2 \\cdot 10^9$).
                        \\OutputFile
                        Print the number of pairs.
                        \\Example
                        \\begin{example}
                        \\exmp{2
                        4 4
                        }{1
                        }%
                        \\end{example}
                        \\end{problem}
                        """),
                Arguments.of(
                        "broken-lines.txt",
                        String.join(
                                "\r\n",
                                "Time Limit: 1.5 sec / Memory Limit: 64 MB|Constraints|1≤n≤10 |5| |1≤a |i|\u200b| ≤2×10 |9| |Input|n|a |1|\u200b|  … a |n|\u200b| |Output|Print it.||Sample Input 1|Copy|2|4 4|Sample Output 1|Copy|1|The only pair is the whole array."
                                        .split("\\|"))),
                Arguments.of("pasted.txt", """
                        time limit per test1.5 seconds
                        memory limit per test64 megabytes
                        inputstandard input
                        Input
                        The first line has n
                         (1≤n≤105
                        ). The second line has n
                         integers a1,a2,…,an
                         (1≤ai≤2⋅109
                        ).

                        Output
                        Print the number of pairs.

                        Example
                        InputCopy
                        2
                        4 4
                        OutputCopy
                        1
                        Note
                        Nothing.
                        """));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void eachKindOfFileGivesTheSameProblem(String name, String text) {
        Statement statement = new StatementReader().statement(name, text).orElseThrow();
        Shape shape = statement.inputs().apply(Map.of()).shape().orElseThrow();

        assertThat(Sections.of(name, text).samples()).containsExactly(new Sections.Sample("2\n4 4\n", "1\n"));
        assertThat(statement.rules().limits()).isEqualTo(new Limits(1500, 64 * Limits.MEGABYTE, 0));
        assertThat(shape.describe()).isEqualTo("n (1 to 100000); then n values a (1 to 2000000000)");
        assertThat(shape.hasAllBounds()).isTrue();
    }

    @Test
    void samplesArePairedInOrderOrNotAtAll() {
        String inputsFirst = "```input1\n1\n```\n```input2\n2\n```\n```output1\n3\n```\n";

        assertThat(Sections.of("p.md", inputsFirst).samples()).isEmpty();
        assertThat(Sections.of("p.md", inputsFirst + "```output2\n4\n```\n").samples())
                .containsExactly(new Sections.Sample("1\n", "3\n"), new Sections.Sample("2\n", "4\n"));
    }

    @Test
    void aSampleInPlainTextKeepsLinesThatLookLikeHeadingsOrWords() {
        assertThat(Sections.of("p.txt", "Sample Input\n3\ncode\nNote\n.\nSample Output\n2\nx = 3\nit is\nnote\n")
                        .samples())
                .containsExactly(new Sections.Sample("3\ncode\nNote\n.\n", "2\nx = 3\nit is\nnote\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            p.md   ~ Sample Input/`1 2`//Sample Output/`3`
            p.txt  ~ SAMPLE INPUT:/1 2/SAMPLE OUTPUT:/3\u200b/Problem credits: the jury
            p.txt  ~ Sample Input/1\u00a02/Sample Output/3/Source/A contest
            p.html ~ <h3>Example<h3><pre><b>Input:/1 2//Output:/3
            """)
    void whatSurroundsASampleIsNoPartOfIt(String name, String text) {
        assertThat(Sections.of(name, text.replace('/', '\n')).samples())
                .containsExactly(new Sections.Sample("1 2\n", "3\n"));
    }

    @Test
    void theExamplesOfAnEditorialAreNoSamples() {
        assertThat(new StatementReader()
                        .statement("e.md", "## Solution\nTry this.\n\nInput:\n```\n1\n```\nOutput:\n```\n2\n```\n"))
                .isEmpty();
    }
}
