package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An answer or a test is saved only where it will be read, and only if nothing contradicts it. */
class SavingTest extends InProcess {
    @BeforeEach
    void writeAProblemThatEchoes() throws IOException {
        write("sol.py", "print(input())\n");
        write("bad.py", "print(1)\n");
        write("gen.py", "print(5)\n");
        write("tests/1.in", "7\n");
        pair("tests/2", "2", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stress --generator gen.py", "shrink --input tests/1.in", "harden --generator gen.py"})
    void aSearchSavesNoAnswerOfAReferenceThatFailsATest(String command) throws Exception {
        Result result = solver(command + " sol.py --reference bad.py --save tests");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err()).hasLineCount(1).contains("bad.py gets WA on 2");
        assertThat(folder.resolve("tests").toFile().list()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stress bad.py --reference sol.py --generator gen.py | polygon/tests
            shrink bad.py --reference sol.py --input tests/1.in | polygon/tests
            harden sol.py --generator gen.py                    | polygon/tests
            inputs --generator gen.py                           | polygon/tests
            stress bad.py --reference sol.py --generator gen.py | p
            stress bad.py --reference sol.py --generator gen.py | p/data
            inputs --generator gen.py                           | ./p/data/more
            """)
    void noTestIsSavedWhereItsPackageWouldNotReadIt(String command, String place) throws Exception {
        write("polygon/problem.xml", "<problem/>");
        write("polygon/tests/01", "1\n");
        writePackage();

        solver(command + " --save " + place).assertRefused("would not read a new test there");
    }

    @Test
    void aPackageSavesNoAnswerUnlessAllItsSubmissionsHaveAgreed() throws Exception {
        writePackage();
        solver("verify p --only 'a.*' --write-answers").assertRefused("all submissions");
        assertThat(solver("test sol.py --tests p --reference bad.py --write-answers")
                        .err())
                .contains("a.py gets WA");
        Path unrunnable = write("p/submissions/accepted/b.unknown", "?\n");
        assertThat(solver("verify p --write-answers").out()).contains("no answer was saved");
        assertThat(folder.resolve("p/data/secret/1.ans")).doesNotExist();

        Files.delete(unrunnable);
        solver("verify p --write-answers").assertExit(0);
        assertThat(read("p/data/secret/1.ans")).isEqualTo("7\n");
    }

    private void writePackage() throws IOException {
        write("p/problem.yaml", "limits: {time_limit: 5}\n");
        write("p/data/secret/1.in", "7\n");
        write("p/submissions/accepted/a.py", "print(input())\n");
    }
}
