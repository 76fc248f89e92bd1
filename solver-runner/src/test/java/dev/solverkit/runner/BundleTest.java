package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** {@code bundle} together with {@code new}, {@code test} and a problem's jar. */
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
}
