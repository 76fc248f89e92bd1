package dev.solverkit.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.core.Limits;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.testing.FeatureTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Posts to a real server, as the extension and as a web page would. */
class ListenCommandTest extends FeatureTest {
    private static final String JSON = "Host: localhost\r\nContent-Type: application/json";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private FutureTask<Integer> listening;
    private int port;

    ListenCommandTest() {
        super(new ListenFeature());
    }

    @BeforeEach
    void listen() throws Exception {
        listening = new FutureTask<>(
                () -> solver("listen --port 0 --dir ./in --language python3", InputStream.nullInputStream(), out, err));
        new Thread(listening).start();
        Matcher said = Pattern.compile("127.0.0.1:(\\d+)\\.").matcher("");
        while (!said.reset(err.toString(UTF_8)).find()) {
            assertThat(listening).as(err.toString(UTF_8)).isNotDone();
            Thread.sleep(10);
        }
        port = Integer.parseInt(said.group(1));
    }

    @AfterEach
    void stop() {
        listening.cancel(true);
    }

    @Test
    void aProblemGetsAFolderWhoseLimitsAndFilesATestUses() throws Exception {
        assertThat(post(JSON + "\r\nOrigin: moz-extension://ab-12", problem("Round #1 (Div. 2)", "A. Caf\\u00e9")))
                .isEqualTo(200);
        String path = "in/Round-1-Div-2/A";
        assertThat(out.toString(UTF_8)).isEqualTo(folder + "/./" + path + "\n");
        assertThat(read(path + "/sol.py")).contains("import sys");

        write(path + "/sol.py", "print(2 * int(open('cow.in').read()))");

        try (SolverKit kit = SolverKit.create()) {
            for (String solution : List.of(path, path + "/sol.py")) {
                TestReport report = kit.test(Job.of(folder.resolve(solution)));

                assertThat(report.passed()).isTrue();
                assertThat(report.conditions().limits())
                        .returns(1500L, Limits::timeMillis)
                        .returns(64 * Limits.MEGABYTE, Limits::memoryBytes);
            }
        }
    }

    @Test
    void sendingItAgainReplacesNothing() throws Exception {
        post(JSON, problem("c", "p"));
        write("in/c/p/sol.py", "mine");
        write("in/c/p/tests/1.in", "mine");
        Files.delete(folder.resolve("in/c/p/tests/1.out"));

        assertThat(post(JSON, problem("c", "p"))).isEqualTo(200);
        post(JSON, problem("c", "p!"));

        assertThat(read("in/c/p/sol.py") + read("in/c/p/tests/1.in")).isEqualTo("minemine");
        assertThat(folder.resolve("in/c/p/tests/1.out")).doesNotExist();
        assertThat(err.toString(UTF_8)).contains("1.in, which differs");
        assertThat(read("in/c/p-2/tests/1.in")).isEqualTo("21\n");
    }

    @Test
    void twoProblemsWithOneNameAreToldApartByTheirUrls() throws Exception {
        String first = problem("c", "p").replaceFirst("\\{", "{\"url\": \"https://example.org/1\", ");
        String second = first.replace("org/1", "org/2").replace("21", "5");
        write("in/c/p/tests/companion.json", "{\"name\": \"p\", \"group\": \"c\", \"url\": \"https://example.org/1\"}");

        for (String problem : List.of(second, first, second)) {
            post(JSON, problem);
        }

        assertThat(out.toString(UTF_8).replace(folder + "/./", "")).isEqualTo("in/c/p-2\nin/c/p\nin/c/p-2\n");
        assertThat(read("in/c/p/tests/1.in") + read("in/c/p-2/tests/1.in")).isEqualTo("21\n5\n");
    }

    @Test
    void namesStayInsideTheFolderAndAreValidOnWindows() throws Exception {
        post(JSON, problem("../../up", "NUL"));
        post(JSON, problem("..", "C:\\\\x?. "));
        Files.createSymbolicLink(folder.resolve("in/link"), Files.createDirectory(folder.resolve("outside")));

        assertThat(post(JSON, problem("link", "p"))).isEqualTo(400);
        assertThat(out.toString(UTF_8).replace(folder + "/./", "")).isEqualTo("in/up/NUL-problem\nin/contest/C-x\n");
        assertThat(folder.resolve("outside")).isEmptyDirectory();
    }

    @Test
    void theSampleOfAnInteractiveProblemIsNoTest() throws Exception {
        post(JSON, problem("c", "p").replaceFirst("\\{", "{\"interactive\": true, "));

        assertThat(read("in/c/p/dialogue-1.md"))
                .containsSubsequence("The judge prints", "21", "The solution prints", "42");
        try (SolverKit kit = SolverKit.create()) {
            assertThatThrownBy(() -> kit.test(Job.of(folder.resolve("in/c/p/sol.py"))))
                    .hasMessageContaining("is interactive, so its samples are no tests");
        }
    }

    @Test
    void whatAWebPageCanSendIsRefused() throws Exception {
        String problem = problem("c", "p");

        assertThat(post(JSON + "\r\nOrigin: https://example.org", problem)).isEqualTo(403);
        assertThat(post(JSON + "\r\nOrigin: null", problem)).isEqualTo(403);
        assertThat(post(JSON.replace("localhost", "localhost.example.org"), problem))
                .isEqualTo(403);
        assertThat(post(JSON.replace("application/json", "text/plain"), problem))
                .isEqualTo(415);
        assertThat(post(JSON, "name=p")).isEqualTo(400);
        assertThat(post(JSON, "{\"name\": \"p\", \"tests\": [1]}")).isEqualTo(400);
        assertThat(post(JSON, 40 << 20, "")).isEqualTo(413);
        assertThat(folder.resolve("in")).isEmptyDirectory();
    }

    @Test
    void aPortThatIsTakenIsRefused() throws Exception {
        stop();
        try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            solver("listen --port " + other.getLocalPort() + " --dir ./in").assertRefused("cannot listen");
        }
    }

    private static String problem(String contest, String name) {
        return """
                {"name": "%s", "group": "%s", "timeLimit": 1500, "memoryLimit": 64, "customCheckerPath": "/bin/false",
                 "input": {"type": "file", "fileName": "cow.in"}, "tests": [{"input": "21\\n", "output": "42\\n"}]}""".formatted(name, contest);
    }

    private int post(String headers, String body) throws IOException {
        return post(headers, body.length(), body);
    }

    private int post(String headers, int length, String body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream()
                    .write(("POST / HTTP/1.1\r\n" + headers + "\r\nContent-Length: " + length + "\r\n\r\n" + body)
                            .getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
        }
    }
}
