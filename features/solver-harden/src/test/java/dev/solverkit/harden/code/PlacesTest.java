package dev.solverkit.harden.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where probes go. */
class PlacesTest {
    @Test
    void theBlocksOfBracesAreBodiesAndBranches() {
        TokenizedSource code = new TokenizedSource("""
                @Info(id = "x") public class A extends B {
                    record P(int x) { static int y = 1; }
                    A() { super(); one(); }
                    void f() throws E { two(); }
                    int[] g = {1, 2};
                    Runnable r = () -> { switch (x) { case 1: if (x) three(); else four(); } };
                }""", Syntax.JAVA);

        assertThat(texts(code))
                .containsExactly(
                        "two();", "switch (x) { case 1: if (x) three(); else four(); }", "three();", "four();");
    }

    @Test
    void theBlocksOfPythonGoByIndentation() {
        TokenizedSource code = new TokenizedSource(
                "if a[1:]:\n\n  for x in {1: 2}: f(x,\n3)\n  # note\n  g()\nh = lambda x: x\n", Syntax.PYTHON);

        assertThat(texts(code)).containsExactly("for x in {1: 2}: f(x,\n3)\n  # note\n  g()", "f(x,\n3)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            CPP    ~ int n = inf.readInt(1, MAX_N);              ~ n: 1 MAX_N
            CPP    ~ inf.readInts(n, -5, f(1, 2), "a");          ~ a: -5 f(1, 2)
            CPP    ~ x[i] = Int(0, Arg("max", 9));               ~ x[i]: 0 Arg("max", 9)
            CPP    ~ v.read_integer("k", 2, 3); int Int(a, b);   ~ k: 2 3
            JAVA   ~ in.nextInt(); in.nextLong("n", 1, 9L);      ~ n: 1 9L
            PYTHON ~ assert 0 < len(s) <= 10**5, "too long"      ~ len(s): 0 10**5
            """)
    void aBoundedReadIsFoundWithItsNameAndItsBounds(Syntax syntax, String source, String expected) {
        TokenizedSource code = new TokenizedSource(source, syntax);

        assertThat(BoundedRead.in(code))
                .map(read -> read.name().orElse("") + ": "
                        + source.substring(read.min().start(), read.min().end()) + " "
                        + source.substring(read.max().start(), read.max().end()))
                .containsExactly(expected);
    }

    private static List<String> texts(TokenizedSource code) {
        return Block.in(code).stream()
                .map(block -> code.text().substring(block.start(), block.end()))
                .toList();
    }
}
