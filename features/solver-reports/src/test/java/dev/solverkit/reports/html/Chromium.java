package dev.solverkit.reports.html;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.exec.process.Platform;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A headless Chromium, driven through the WebDriver protocol. */
final class Chromium implements Browser {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern STARTED = Pattern.compile("started successfully on port (\\d+)");

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Process driver;
    private String address;

    /** Skips the tests, and says so, on a machine that lacks the browser or its driver. */
    Chromium(Path profile) throws IOException {
        Optional<Path> chromium = Platform.current().findFirst(List.of("chromium", "chromium-browser"));
        assumeTrue(
                chromium.isPresent() && Platform.current().find("chromedriver").isPresent(),
                "Chromium and its driver are not installed");
        driver = new ProcessBuilder("chromedriver", "--port=0")
                .redirectErrorStream(true)
                .start();
        try {
            address = "http://127.0.0.1:"
                    + driver.inputReader()
                            .lines()
                            .flatMap(line -> STARTED.matcher(line).results())
                            .findFirst()
                            .orElseThrow()
                            .group(1)
                    + "/session";
            List<String> flags = new ArrayList<>(List.of(
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--user-data-dir=" + profile));
            // It does not start as root otherwise.
            flags.addAll(System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of());
            Map<String, Object> options =
                    Map.of("goog:chromeOptions", Map.of("binary", chromium.get().toString(), "args", flags));
            address += "/"
                    + post("", Map.of("capabilities", Map.of("alwaysMatch", options)))
                            .path("sessionId")
                            .asText();
        } catch (IOException | RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    @Override
    public void open(Path file, int width, String medium, String scheme) throws IOException {
        emulate(
                "setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        emulate(
                "setEmulatedMedia",
                Map.of("media", medium, "features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        post("/url", Map.of("url", file.toUri().toString()));
    }

    @Override
    public String valueOf(String expression) throws IOException {
        return post("/execute/sync", Map.of("script", "return String(" + expression + ")", "args", List.of()))
                .asText();
    }

    @Override
    public void click(String selector) throws IOException {
        String element = post("/element", Map.of("using", "css selector", "value", selector))
                .elements()
                .next()
                .asText();
        post("/element/" + element + "/click", Map.of());
    }

    @Override
    public void press(String... keys) throws IOException {
        post("/actions", Map.of("actions", Browser.keyActions(keys)));
    }

    @Override
    public void close() {
        Browser.kill(driver);
    }

    private void emulate(String command, Map<String, Object> parameters) throws IOException {
        post("/goog/cdp/execute", Map.of("cmd", "Emulation." + command, "params", parameters));
    }

    private JsonNode post(String path, Map<String, ?> body) throws IOException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(Duration.ofMinutes(2))
                .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)))
                .build();
        HttpResponse<String> response =
                client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JSON.readTree(response.body()).path("value");
    }
}
