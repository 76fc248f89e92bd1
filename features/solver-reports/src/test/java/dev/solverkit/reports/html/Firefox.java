package dev.solverkit.reports.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.exec.process.Platform;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A headless Firefox, driven through the WebDriver BiDi protocol, which needs no driver program. */
final class Firefox implements Browser, WebSocket.Listener {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern STARTED = Pattern.compile("WebDriver BiDi listening on (ws://\\S+)");

    /** Keeps the browser off the network. */
    private static final String PREFERENCES = """
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            """;

    /** The protocol cannot emulate a medium or a scheme, so this script settles those parts of the page's media queries. */
    private static final String EMULATE = """
            [...document.styleSheets[0].cssRules].filter(rule => rule.media).forEach(rule => {
              const query = rule.media.mediaText.replace('(prefers-color-scheme: %s)', '(min-width: 0px)');
              rule.media.mediaText = query.startsWith('%s') ? query.replace('print', 'screen') : 'not all';
            })""";

    private final Process process;
    private final WebSocket socket;
    private final String tab;
    private final StringBuilder partOfReply = new StringBuilder();
    private volatile CompletableFuture<String> reply = new CompletableFuture<>();

    /** Skips the tests, and says so, on a machine that lacks the browser. */
    Firefox(Path profile) throws IOException {
        Optional<Path> firefox = Platform.current().findFirst(List.of("firefox-esr", "firefox"));
        assumeTrue(firefox.isPresent(), "Firefox is not installed");
        Files.writeString(Files.createDirectories(profile).resolve("user.js"), PREFERENCES);
        ProcessBuilder builder = new ProcessBuilder(
                        firefox.get().toString(),
                        "--headless",
                        "--no-remote",
                        "--remote-debugging-port=0",
                        "--profile",
                        profile.toString())
                .redirectErrorStream(true);
        builder.environment().put("HOME", profile.toString());
        process = builder.start();
        try {
            String address = process.inputReader()
                    .lines()
                    .flatMap(line -> STARTED.matcher(line).results())
                    .findFirst()
                    .orElseThrow()
                    .group(1);
            socket = HttpClient.newBuilder()
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .build()
                    .newWebSocketBuilder()
                    .buildAsync(URI.create(address + "/session"), this)
                    .join();
            send("session.new", Map.of("capabilities", Map.of()));
            tab = send("browsingContext.create", Map.of("type", "tab"))
                    .path("context")
                    .asText();
        } catch (IOException | RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    @Override
    public void open(Path file, int width, String medium, String scheme) throws IOException {
        send("browsingContext.setViewport", Map.of("context", tab, "viewport", Map.of("width", width, "height", 800)));
        send(
                "browsingContext.navigate",
                Map.of("context", tab, "url", file.toUri().toString(), "wait", "complete"));
        valueOf(EMULATE.formatted(scheme, medium));
        if (medium.equals("print")) {
            valueOf("dispatchEvent(new Event('beforeprint'))");
        }
    }

    @Override
    public String valueOf(String expression) throws IOException {
        return evaluate("String(" + expression + ")").path("value").asText();
    }

    @Override
    public void click(String selector) throws IOException {
        JsonNode element =
                evaluate("(element => (element.scrollIntoView({ block: 'center' }), element))(document.querySelector('"
                        + selector + "'))");
        List<Map<String, Object>> steps = List.of(
                Map.of("type", "pointerMove", "x", 0, "y", 0, "origin", Map.of("type", "element", "element", element)),
                Map.of("type", "pointerDown", "button", 0),
                Map.of("type", "pointerUp", "button", 0));
        send(
                "input.performActions",
                Map.of("context", tab, "actions", List.of(Map.of("type", "pointer", "id", "mouse", "actions", steps))));
    }

    @Override
    public void press(String... keys) throws IOException {
        send("input.performActions", Map.of("context", tab, "actions", Browser.keyActions(keys)));
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean isLast) {
        partOfReply.append(text);
        if (isLast) {
            reply.complete(partOfReply.toString());
            partOfReply.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public void close() {
        Browser.kill(process);
    }

    private JsonNode evaluate(String expression) throws IOException {
        JsonNode outcome = send(
                "script.evaluate",
                Map.of("expression", expression, "target", Map.of("context", tab), "awaitPromise", false));
        assertThat(outcome.path("type").asText()).as(outcome.toString()).isEqualTo("success");
        return outcome.path("result");
    }

    private JsonNode send(String method, Map<String, ?> parameters) throws IOException {
        reply = new CompletableFuture<>();
        socket.sendText(JSON.writeValueAsString(Map.of("id", 1, "method", method, "params", parameters)), true)
                .join();
        JsonNode answer = JSON.readTree(reply.orTimeout(2, TimeUnit.MINUTES).join());
        assertThat(answer.path("type").asText()).as(answer.toString()).isEqualTo("success");
        return answer.path("result");
    }
}
