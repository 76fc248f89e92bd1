package dev.solverkit.contest;

import static java.util.stream.Collectors.joining;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * An HTTP server on the loopback interface for the extension's requests. Any web page can also send requests there, so
 * it refuses every kind that a page can send.
 */
final class Receiver implements AutoCloseable {
    private static final int MAX_BYTES = 32 << 20;
    private static final int THREADS = 4;

    /** Any other host name comes from a page that has pointed its own domain at this machine (DNS rebinding). */
    private static final Pattern HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    private static final Pattern EXTENSION = Pattern.compile("(chrome|moz|safari-web)-extension://[\\w-]+");
    private static final Pattern JSON = Pattern.compile("(?i)application/json\\s*(;.*)?");

    private record Refusal(int status, String reason) {}

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Consumer<PostedProblem> problems;
    private final Consumer<String> messages;

    /** Starts on the first of the ports that is free. The consumer of problems may throw a {@link UsageException}. */
    Receiver(List<Integer> ports, Consumer<PostedProblem> problems, Consumer<String> messages) throws IOException {
        this.problems = problems;
        this.messages = messages;
        server = bind(ports);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Optional<Refusal> refusal = refusalOf(exchange);
            refusal = refusal.isPresent()
                    ? refusal
                    : take(exchange.getRequestBody().readNBytes(MAX_BYTES + 1));
            refusal.ifPresent(why -> messages.accept("refused a request: " + why.reason()));
            exchange.sendResponseHeaders(refusal.map(Refusal::status).orElse(200), -1);
        }
    }

    private Optional<Refusal> take(byte[] body) {
        if (body.length > MAX_BYTES) {
            return Optional.of(tooLarge());
        }
        try {
            problems.accept(PostedProblem.parse(body));
            return Optional.empty();
        } catch (UsageException e) {
            return Optional.of(new Refusal(400, String.valueOf(e.getMessage())));
        }
    }

    private static Optional<Refusal> refusalOf(HttpExchange exchange) {
        Function<String, List<String>> header =
                name -> exchange.getRequestHeaders().getOrDefault(name, List.of());
        if (!header.apply("Origin").stream().allMatch(EXTENSION.asMatchPredicate())) {
            return Optional.of(new Refusal(403, "it comes from a web page"));
        } else if (header.apply("Host").size() != 1
                || !HOST.matcher(header.apply("Host").get(0)).matches()) {
            return Optional.of(new Refusal(403, "it is meant for another host"));
        } else if (!exchange.getRequestMethod().equals("POST")) {
            return Optional.of(new Refusal(405, "it is not a POST"));
        } else if (header.apply("Content-Type").size() != 1
                || !JSON.matcher(header.apply("Content-Type").get(0)).matches()) {
            return Optional.of(new Refusal(415, "it is not marked as JSON"));
        }
        return header.apply("Content-Length").stream()
                .filter(length -> !length.matches("\\d{1,9}") || Integer.parseInt(length) > MAX_BYTES)
                .map(length -> tooLarge())
                .findFirst();
    }

    private static Refusal tooLarge() {
        return new Refusal(413, "it is larger than " + Text.size(MAX_BYTES));
    }

    private static HttpServer bind(List<Integer> ports) throws IOException {
        for (int port : ports) {
            try {
                return HttpServer.create(
                        new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
            } catch (BindException e) {
                // Another tool is using this port.
            }
        }
        throw new UsageException("cannot listen on the port "
                + ports.stream().map(String::valueOf).collect(joining(" or "))
                + ". Pass another with --port, and add it to the extension's custom ports");
    }
}
