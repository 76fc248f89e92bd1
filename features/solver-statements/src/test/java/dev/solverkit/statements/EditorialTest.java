package dev.solverkit.statements;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.layout.DocumentReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorialTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '\0', textBlock = """
            python ~ n = int(input()) ¦ print(n) ~ true
            Python title="a" ~ def main(): ¦     print(input()) ¦ main() ~ true
            {.cpp} ~ int main() { int n; std::cin >> n; std::cout << n; } ~ true
            python ~ best = max(best, total) ~ false
            python ~ def solve(): ¦     print(input()) ~ false
            cpp ~ cin >> n; cout << n; ~ false
            python ~ def run(text): ¦     sys.stdin = io.StringIO(text) ¦     print(input()) ¦ run("1") ~ false
            python ~ print(input()) ¦ assert solve(1) == 2 ~ false
            python ~ n = int(input()) ¦ assert n > 0 ¦ print(n) ~ true
            python ~ print(solve(input())) ~ false
            text ~ main() input() print() ~ false
            """)
    void aSolutionIsToldFromSnippetsAndHarnesses(String fence, String code, boolean isSolution) {
        assertThat(Editorial.codeBlocks("```" + fence + "\n" + code.replace(" ¦ ", "\n") + "\n```\n"))
                .singleElement()
                .returns(isSolution, DocumentReader.CodeBlock::isSolution);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            Here is the generator:            ~ print(input())               ~ HELPER
            Our input validator:              ~ print(input())               ~ HELPER
            We judged it with this checker:   ~ print(input(), sys.argv[1])  ~ HELPER
            This passes the official checker: ~ print(input(), flush=True)   ~ SOLUTION
            A generator saves memory here:    ~ print(operand(input()))      ~ SOLUTION
            """)
    void aRoleThatIsNamedInPassingMakesNoHelper(String introduction, String code, DocumentReader.CodeBlock.Kind kind) {
        assertThat(Editorial.codeBlocks(introduction + "\n```py\n" + code + "\n```\n"))
                .singleElement()
                .returns(kind, DocumentReader.CodeBlock::kind);
    }

    @Test
    void aBlockInAListKnowsItsLinesAndLosesItsIndentation() {
        assertThat(Editorial.codeBlocks("# A\r\n\r\n1. Do:\r\n\r\n   ~~~py\r\n   a\r\n\r\n     b\r\n   ~~~\r\n"))
                .containsExactly(
                        new DocumentReader.CodeBlock(5, 9, "py", "a\n\n  b\n", DocumentReader.CodeBlock.Kind.OTHER));
    }
}
