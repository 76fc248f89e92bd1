package dev.solverkit.core.verify;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.search.StressOptions;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JarVerifierTest extends JudgingFixture {
    private static final String SOURCE = """
            import dev.solverkit.api.*;
            import java.io.PrintWriter;
            @SolverInfo(id = "echo") public class Main implements Verifiable {

                public void solve(Input in, PrintWriter out) { %s }
                public void bruteForce(Input in, PrintWriter out) { %s }
                public String generate(Choices choices) { return "" + (%s); }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            out.print(1); | out.print(1); | choices.between(0, 1L << 40) >> 38 | Main | ``
            out.print(1); | out.print(1); | choices.flip() | `` | is a solver that cannot be found
            out.print(1); | out.print(1); | 7 | Main | makes only one input
            out.print(1); | System.out.print(1); | choices.flip() | Main | printed nothing: the solver printed to System.out
            System.out.print(1); | System.out.print(2); | choices.flip() | Main | nothing was checked
            new Thread(null, () -> { java.util.concurrent.locks.LockSupport.parkNanos(20_000_000); out.print(1); }, "", 1 << 26).start(); | out.print(1); | choices.flip() | Main | ``
            """)
    void aJarPassesOnlyIfItWasReallyChecked(
            String solve, String bruteForce, String input, String services, String fault) throws IOException {
        assertVerified(SOURCE.formatted(solve, bruteForce, input), services, fault);
    }

    @Test
    void aStaticFieldThatChangesAnAnswerIsAFault() throws IOException {
        write("classes/examples/echo/1.in", "1");
        write("classes/examples/echo/1.out", "1");

        assertVerified(
                SOURCE.formatted("out.print(++calls); } static int calls; {", "out.print(1);", "choices.flip()"),
                "Main",
                "differently the second time");
    }

    private void assertVerified(String source, String services, String fault) throws IOException {
        write("Main.java", source);
        write("classes/" + Catalog.SERVICE_FILE, services);
        tool("javac", "-proc:none", "-d", folder + "/classes", folder + "/Main.java");
        tool("jar", "cf", folder + "/a.jar", "-C", folder + "/classes", ".");

        boolean passed = new JarVerifier(events::add, toolchain(), Formats.installed())
                .verify(folder.resolve("a.jar"), List.of(), folder.resolve("cases"), StressOptions.of(1, 5));

        assertThat(passed).as(events.toString()).isEqualTo(fault.isEmpty());
        assertThat(events.stream()
                        .filter(Fault.class::isInstance)
                        .map(Object::toString)
                        .collect(joining()))
                .contains(fault);
    }
}
