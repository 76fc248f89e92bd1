package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class BundleTest extends InProcess {
    @Test
    void aNewFilePassesAndIsBundledForPlainJavac() throws Exception {
        solver("new 1194D.java").assertExit(0);

        assertThat(solver("test 1194D.java").assertExit(0).out()).contains("1194D: 1 case", "passed: 1 AC");
        assertThat(solver("bundle 1194D.java --output Main.java").assertExit(0).out())
                .contains("200 generated inputs");
        shell("LC_ALL=C javac Main.java && echo 3 4 -1 2 | java Main").assertPrinted("5\n");

        write("Main.java", read("Main.java") + "// mine\n");
        solver("bundle 1194D.java --output Main.java").assertRefused("has been edited");
        solver("bundle 1194D.java --output 1194D.java").assertRefused("did not write it");
        solver("new 1194D.java").assertRefused("exists");
    }

    @Test
    void theBundleOfAProblemGivesItsKnownAnswers() throws Exception {
        write("Each.java", """
                public class Each { public static void main(String[] args) {
                    java.io.PrintWriter out = new java.io.PrintWriter(System.out, true);
                    new java.util.Scanner(System.in).useDelimiter("\\n").tokens().forEach(line ->
                            new PowersSolver().solve(Input.of(new java.io.ByteArrayInputStream(line.getBytes())), out));
                } }
                """);
        write("inputs", Problems.knownInputs("powers"));
        write("Main.java", solver("bundle powers").assertExit(0).out());

        shell("LC_ALL=C javac Main.java Each.java && java Each < inputs")
                .assertPrinted(Problems.knownAnswers("powers"));
        assertThat(read("Main.java")).hasSizeLessThan(16_000).doesNotContain("Grundy<", "explain");
    }

    @Test
    void aPlainProgramIsBundledWithItsLibraryUnderAnyName() throws Exception {
        write(
                "Sol.java",
                "public class Sol { public static void main(String[] args) { System.out.println(far.Far.used()); } }");
        write(
                "lib/far/Far.java",
                "package far; public class Far { public static int used() { return 7; } static void spare() {} }");

        assertThat(solver("bundle Sol.java --lib lib --class Submit")
                        .assertExit(0)
                        .out())
                .contains("public class Submit", "return 7;")
                .doesNotContain("spare");
    }

    @Test
    void aSourceInLatin1KeepsItsBytesAndItsBundleCanBeReplaced() throws Exception {
        String code = "int main() { return sizeof \"caf\u00E9\" - 5; }\n";
        Files.writeString(folder.resolve("sol.c"), code, ISO_8859_1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThat(solver("bundle sol.c", InputStream.nullInputStream(), out, OutputStream.nullOutputStream()))
                .isZero();
        solver("bundle sol.c --output one.c").assertExit(0);
        solver("bundle sol.c --output one.c").assertExit(0);

        assertThat(out.toString(ISO_8859_1)).endsWith(code);
        assertThat(folder.resolve("one.c")).hasBinaryContent(out.toByteArray());
    }

    @Test
    void aRefusalSaysWhatCanBeBundled() throws Exception {
        write("m.py", "");
        write("notes.txt", "");
        write("m.c", "");

        solver("bundle m.py").assertRefused("a C, C++ or Java source, or a solver's id, but m.py");
        solver("bundle notes.txt").assertRefused("a C, C++ or Java source");
        solver("bundle m.c --class Other").assertRefused("--class has no effect");
    }

    @Test
    void aSolverThatFailsItsExampleIsNotBundled() throws Exception {
        write("Wrong.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "wrong") @Example(input = "1", output = "2") public class Wrong implements Solver {
                    public void solve(Input in, java.io.PrintWriter out) { out.println(in.nextInt()); }
                }
                """);

        Result result = solver("bundle Wrong.java --output Main.java");

        assertThat(result.exit()).isOne();
        assertThat(result.err()).startsWith("solver: nothing was written");
        assertThat(folder.resolve("Main.java")).doesNotExist();
    }
}
