package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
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

/** A folder in which a test gives commands to {@link Main#run}. The deadline is only there to end a test that has failed. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
abstract class InProcess {
    static final Path TARGET = Path.of(URI.create(InProcess.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()))
            .getParent();
    static final Path CHECKOUT = TARGET.getParent().getParent();

    private static final Pattern FILE_NAME = Pattern.compile("\\./.*|\\w[\\w/-]*\\.[a-z]+");

    Path folder;

    @BeforeEach
    void enter(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
    }

    /**
     * Runs a command with the four problems loaded. The line is split as a shell would split it. A word stands for a file in
     * the folder if there is one of that name, if it has an ending such as {@code .java}, or if it starts with {@code ./}.
     * The folder's own path is left out of the result.
     */
    Result solver(String line) throws Exception {
        return solver(line, "");
    }

    Result solver(String line, String input) throws Exception {
        return solver(line, new ByteArrayInputStream(input.getBytes(UTF_8)));
    }

    Result solver(String line, InputStream in) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = solver(line, in, out, err);
        return new Result(
                exit,
                out.toString(UTF_8).replace(folder + "/", ""),
                err.toString(UTF_8).replace(folder + "/", ""));
    }

    int solver(String line, InputStream in, OutputStream out, OutputStream err) throws Exception {
        List<String> args = new ArrayList<>();
        for (String word : shell("printf '%s\\0' " + line).assertExit(0).out().split("\0")) {
            args.add(resolve(word));
        }
        args.addAll(List.of("--plugins", Problems.FOLDER.toString()));

        return Main.run(in, out, err, args.toArray(String[]::new));
    }

    /** Runs a command that another has printed. */
    Result follow(String printed) throws Exception {
        assertThat(printed.strip()).startsWith("solver ");
        return solver(printed.strip().substring("solver ".length()));
    }

    /** Runs a script in the folder, with the tools of this JDK. */
    Result shell(String script) throws Exception {
        Path out = Files.createTempFile(TARGET, "shell", ".out");
        Path err = Files.createTempFile(TARGET, "shell", ".err");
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

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    void pair(String name, String input, String answer) throws IOException {
        write(name + ".in", input + "\n");
        write(name + ".out", answer + "\n");
    }

    /** Returns an input that repeats a text for ever. */
    @SuppressWarnings("InputStreamSlowMultibyteRead")
    static InputStream endless(String text) {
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
