package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What one input leaves in a static field must not change the answer to the next. */
class StaticFieldsTest {
    private final InputStream systemIn = System.in;
    private final PrintStream systemOut = System.out;
    private final PrintStream systemErr = System.err;

    @TempDir
    Path folder;

    private record Result(int exit, String out, String err) {}

    @AfterEach
    void takeBackTheStreams() {
        System.setIn(systemIn);
        System.setOut(systemOut);
        System.setErr(systemErr);
    }

    @Test
    void aGameThatAddsToAStaticListGetsTheAnswersOfRun() throws IOException {
        String game = source("""
                extends dev.solverkit.games.GameSolver<Integer> {
                    static final List<Integer> TAKES = new ArrayList<>();
                    protected Integer start(Input in) { TAKES.add(in.nextInt()); return 2; }
                    public void moves(Integer n, java.util.function.BiConsumer<String, Integer> move) {
                        for (int take : TAKES) if (take <= n) move.accept("", n - take);
                    }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                }""");

        assertThat(run("", "table", game, "K", "--for", "K=1..4", "--csv"))
                .isEqualTo(new Result(0, "K,answer\n1,LOSS\n2,WIN\n3,LOSS\n4,LOSS\n", ""));
        assertThat(run("2\n1\n3\n", "run", game, "--each-line").out().lines()).containsExactly("WIN", "LOSS", "LOSS");
    }

    @Test
    void aFieldThatOnlyTheFirstInputSetsCausesNoFalseAnswerOrCrash() throws IOException {
        String solver =
                solver("static int[] a;", "if (a == null) a = new int[n]; a[n - 1] = 1; out.println(a.length);");

        assertThat(run("1\n2\n1\n", "run", solver, "--each-line").out().lines()).containsExactly("1", "2", "1");
    }

    @Test
    void aCacheIsKept() throws IOException {
        String solver = solver(
                "static final Map<Integer, Integer> SQUARES = new HashMap<>();",
                "out.println(SQUARES.computeIfAbsent(n, k -> { System.err.println(k); return k * k; }));");

        Result result = run("2\n3\n2\n3\n", "run", solver, "--each-line");

        assertThat(result.out().lines()).containsExactly("4", "9", "4", "9");
        assertThat(result.err().lines()).containsExactly("2", "3");
    }

    @Test
    void aDifferenceThatIsFoundLateIsAnErrorThatNamesTheField() throws IOException {
        String solver = solver("static int sum; static final int[] FIXED = {1};", "out.println(sum += n * FIXED[0]);");

        Result result = run("0\n".repeat(1500) + "1\n".repeat(100_000), "run", solver, "--each-line");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains("A.sum").doesNotContain("FIXED");
    }

    @Test
    void aCrashThatOnlyEarlierInputsCauseNamesTheField() throws IOException {
        String solver = solver("static int used;", "used += n; out.println(Objects.checkIndex(used, 2) * 0);");

        Result result = run("0\n".repeat(1500) + "1\n1\n", "run", solver, "--each-line");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains("A.used");
    }

    private String solver(String fields, String body) throws IOException {
        return source(
                "implements Solver { %s public void solve(Input in, PrintWriter out) { int n = in.nextInt(); %s } }"
                        .formatted(fields, body));
    }

    private String source(String rest) throws IOException {
        String head =
                "import dev.solverkit.api.*; import java.io.*; import java.util.*; @SolverInfo(id = \"a\") public class A ";
        return Files.writeString(folder.resolve("A.java"), head + rest).toString();
    }

    private static Result run(String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, args);
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
