package dev.solverkit.exec.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Checker;
import dev.solverkit.api.Choices;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.Explanation;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.SolverLog;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs in this JVM what a worker runs. A call takes over the standard streams. */
@Isolated
class CallTest {
    /** Prints the sum of n numbers. */
    public static final class Sum implements Verifiable, Checker, Explainable {
        @Override
        public void solve(Input in, PrintWriter out) {
            int n = in.nextInt("n", 0, 5);
            long sum = 0;
            for (int index = 0; index < n; index++) {
                sum += in.nextInt("a[" + index + "]", 1, 9);
            }
            out.println(sum + 0 / n);
        }

        @Override
        public void bruteForce(Input in, PrintWriter out) {
            System.out.print(in.nextToken());
        }

        @Override
        public String generate(Choices choices) {
            return "1 " + choices.between(1, 9);
        }

        @Override
        public void check(Input input, Input output, Input answer) {
            int sum = answer.nextInt();
            output.nextInt("the sum", sum, sum);
        }

        @Override
        public Explanation explain(Input in) {
            return new Explanation("", Outcome.valueOf(in.nextToken()), List.of("take 1"), List.of());
        }

        public static void main(String[] args) throws IOException {
            System.out.println(new String(System.in.readAllBytes(), UTF_8) + List.of(args));
        }
    }

    @TempDir
    Path folder;

    private final InputStream in = System.in;
    private final PrintStream out = System.out;
    private final PrintStream err = System.err;

    @AfterEach
    void giveTheStreamsBack() {
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        Thread.setDefaultUncaughtExceptionHandler(null);
    }

    /** A slash separates the contents that a task takes, and the lines of the result. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SOLVE       | false | 2 3 4      | AC  | 7
            SOLVE       | true  | 2 1 3 1 4  | AC  | 3/4
            SOLVE       | false | 6          | RTE | refused the input:
            SOLVE       | false | 0          | RTE | threw java.lang.ArithmeticException
            BRUTE_FORCE | true  | 2 a b      | AC  | the solver printed to System.out
            CHECK       | false | 1 7/7/7    | AC  | ''
            CHECK       | false | 1 7/8/7    | WA  | the sum must be
            CHECK       | false | 1 7/7/x    | RTE | refused the input:
            EXPLAIN     | true  | 2 WIN DRAW | AC  | the first player wins by: take 1/neither player can force a win
            """)
    void aReplySaysHowTheCallEnded(Task task, boolean multiTest, String contents, Verdict verdict, String said)
            throws IOException {
        Reply reply = call(
                task,
                multiTest,
                Stream.of(contents.split("/")).map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new));

        assertThat(reply.outcome().verdict()).isEqualTo(verdict);
        assertThat(reply.output().text()
                        + reply.outcome().message()
                        + reply.diagnostics().hint().orElse(""))
                .contains(said.replace('/', '\n'));
        assertThat(reply.needsNewWorker()).isFalse();
    }

    @Test
    void aMainMethodGetsItsInputAndArguments() throws IOException {
        assertThat(call(Task.MAIN, false, "in".getBytes(UTF_8), "a b\0\0".getBytes(UTF_8))
                        .output()
                        .text())
                .isEqualTo("in[a b, ]\n");
    }

    @Test
    void tooMuchOutputMakesTheWorkerUnfit() throws IOException {
        Reply reply = call(Task.MAIN, false, new byte[2000], new byte[0]);

        assertThat(reply.outcome().verdict()).isEqualTo(Verdict.OLE);
        assertThat(reply.needsNewWorker()).isTrue();
    }

    /** Backwards, the first three draws are a plan that favours no values. Each other draw is counted from its least value. */
    @ParameterizedTest
    @CsvSource({"GENERATE, 4, 1 5", "BACKWARDS, 0 0 0 2 3 4, 2/4 5"})
    void anInputIsMadeFromARecipe(Task task, String draws, String input) throws IOException {
        Recipe recipe =
                Recipe.replay(Stream.of(draws.split(" ")).map(Long::valueOf).toList(), 1);

        Reply reply = call(task, false, recipe.encode());

        assertThat(RecordedChoices.read(reply.output().readAll(), recipe)
                        .orElseThrow()
                        .input()
                        .strip())
                .isEqualTo(input.replace('/', '\n'));
    }

    @Test
    void aLoggedLineSurvivesTheWayThroughTheFile() throws IOException {
        Path file = folder.resolve("log");
        LogRecord record = new LogRecord(Level.WARNING, "two\nlines");
        record.setLoggerName("sum");

        System.setProperty(LogFile.PATH, file.toString());
        new LogFile().publish(record);
        System.clearProperty(LogFile.PATH);

        assertThat(Files.readAllLines(file))
                .map(LogFile::parse)
                .containsExactly(Optional.of(new SolverLog.Line(System.Logger.Level.WARNING, "sum", "two\\nlines")));
        assertThat(LogFile.parse("what the solver wrote there itself")).isEmpty();
    }

    /** The request and the reply both go through their wire formats. */
    private Reply call(Task task, boolean multiTest, byte[]... contents) throws IOException {
        List<Content> arguments = new ArrayList<>();
        for (byte[] bytes : contents) {
            arguments.add(Spool.of(bytes, folder.resolve("unused")));
        }
        Request request = Request.readFrom(sent(new Request(task, Request.Classes.NEW, arguments)));
        Call call = new Call(request, multiTest, new Spool(folder.resolve("output"), 1000));
        return Reply.readFrom(sent(CompletableFuture.supplyAsync(
                        () -> call.run(
                                Sum.class, new PrintStream(OutputStream.nullOutputStream(), true, UTF_8), () -> false),
                        work -> Invocation.startThread(work, 0))
                .join()));
    }

    private static DataInputStream sent(FramedChannel.Message message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        message.writeTo(new DataOutputStream(bytes));
        return new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    }
}
