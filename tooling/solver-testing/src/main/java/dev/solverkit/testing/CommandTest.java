package dev.solverkit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.exec.process.Platform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A temporary folder in which a test runs commands in its own JVM. The timeout only ends a test that has failed. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
public abstract class CommandTest {

    private static final Pattern FILE_NAME = Pattern.compile("\\./.*|\\w[\\w/-]*\\.[a-z]+");

    protected Path folder = Path.of("");

    /** Runs one command on these streams, and returns its exit code. */
    protected abstract int run(InputStream in, OutputStream out, OutputStream err, List<String> args);

    @BeforeEach
    protected void enter(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
    }

    /**
     * Runs a command. The line is split as a shell would split it. A word stands for a file in
     * the folder if there is one of that name, if it has an ending such as {@code .java}, or if it starts with {@code ./}.
     * The folder's own path is left out of the result.
     */
    protected Result solver(String line) throws Exception {
        return solver(line, "");
    }

    protected Result solver(String line, String input) throws Exception {
        return solver(line, new ByteArrayInputStream(input.getBytes(UTF_8)));
    }

    protected Result solver(String line, InputStream in) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = solver(line, in, out, err);
        return new Result(
                exit,
                out.toString(UTF_8).replace(folder + "/", ""),
                err.toString(UTF_8).replace(folder + "/", ""));
    }

    protected int solver(String line, InputStream in, OutputStream out, OutputStream err) throws Exception {
        List<String> args = new ArrayList<>();
        for (String word : shell("printf '%s\\0' " + line).assertExit(0).out().split("\0")) {
            args.add(resolve(word));
        }
        return run(in, out, err, args);
    }

    /** Runs a command that another has printed. */
    protected Result follow(String printed) throws Exception {
        assertThat(printed.strip()).startsWith("solver ");
        return solver(printed.strip().substring("solver ".length()));
    }

    /** Runs a script in the folder, with the tools of this JDK. */
    protected Result shell(String script) throws Exception {
        Path out = Files.createTempFile("shell", ".out");
        Path err = Files.createTempFile("shell", ".err");
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("PATH", System.getProperty("java.home") + "/bin:" + System.getenv("PATH"));
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            return new Result(process.waitFor(), Files.readString(out), Files.readString(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    protected Path write(String name, String text) throws IOException {
        Files.createDirectories(requireNonNull(folder.resolve(name).getParent()));
        return Files.writeString(folder.resolve(name), text);
    }

    protected String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    protected void pair(String name, String input, String answer) throws IOException {
        write(name + ".in", input + "\n");
        write(name + ".out", answer + "\n");
    }

    /** Skips the test, and says so, on a machine that lacks a tool. */
    protected static void needs(String tool) {
        boolean installed = Platform.current().find(tool).isPresent();
        if (!installed) {
            System.out.println("Skipping a test that needs " + tool + ", which is not installed.");
        }
        assumeTrue(installed, tool + " is not installed");
    }

    /** Returns an input that repeats a text for ever. */
    @SuppressWarnings("InputStreamSlowMultibyteRead")
    protected static InputStream endless(String text) {
        return new InputStream() {
            private long position;

            @Override
            public int read() {
                return text.charAt((int) (position++ % text.length()));
            }
        };
    }

    /** A word with spaces may be a command, whose own words name files. */
    private String resolve(String word) {

        if (!word.isEmpty()
                && (Files.exists(folder.resolve(word))
                        || FILE_NAME.matcher(word).matches())) {
            return folder.resolve(word).toString();
        }
        return word.contains(" ")
                ? Stream.of(word.split(" ")).map(this::resolve).collect(joining(" "))
                : word;
    }
}
