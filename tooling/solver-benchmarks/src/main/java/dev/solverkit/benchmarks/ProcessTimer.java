package dev.solverkit.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Builds and times commands in a working folder, which has its own cache and log. */
final class ProcessTimer {
    private final Path dist;
    private final Path folder;
    private final Path javaHome = Path.of(System.getProperty("java.home"));

    ProcessTimer(Path dist, Path folder) throws IOException, InterruptedException {
        this.dist = dist;
        this.folder = Files.createDirectories(folder);
        compile(
                "hello",
                Map.of(
                        "Hello",
                        "public class Hello { public static void main(String[] args) { System.out.println(\"Hello\"); } }"));
        // A version manager's python3 is a script, which would make a loop several times slower than it has to be.
        Files.deleteIfExists(file("bin/python3"));
        ProcessBuilder link = command("bash", "-ec");
        link.command().add("ln -s \"$(python3 -c 'import sys; print(sys.executable)')\" bin/python3");
        seconds(link);
    }

    Path file(String name) throws IOException {
        Files.createDirectories(requireNonNull(folder.resolve(name).getParent()));
        return folder.resolve(name);
    }

    /** Compiles classes, given by name, into a subfolder. */
    Path compile(String subfolder, Map<String, String> sources) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-d", file(subfolder).toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            arguments.add(Files.writeString(file(subfolder + "/" + source.getKey() + ".java"), source.getValue())
                    .toString());
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)) != 0) {
            throw new IOException("the sources in " + subfolder + " do not compile");
        }
        return file(subfolder);
    }

    /** Writes the source {@code name.cpp}, and compiles it to {@code name}. */
    void compileCpp(String name, String source) throws IOException, InterruptedException {
        Files.writeString(file(name + ".cpp"), source);
        seconds(command("g++", "-O2 " + name + ".cpp -o " + name));
    }

    /** Returns the median seconds of a script and of a {@code solver} command, after a first run has filled the build cache. */
    double[] scriptAndSolver(String script, String arguments) throws IOException, InterruptedException {
        seconds(solver(arguments));
        return medians(3, shell(script), solver(arguments));
    }

    /** Tests a C++ source, and waits until {@code bits/stdc++.h} has been precompiled for it. */
    void awaitHeader(String source) throws IOException, InterruptedException {
        seconds(solver("test " + source));
        seconds(shell("until ls cache/solverkit/headers/*/bits/*.gch > /dev/null 2>&1; do sleep 1; done"));
    }

    ProcessBuilder hello() {
        return java("-cp hello Hello");
    }

    ProcessBuilder java(String arguments) {
        return command(javaHome + "/bin/java", arguments);
    }

    ProcessBuilder solver(String arguments) {
        return command(dist + "/bin/solver", arguments);
    }

    /** Returns a bash script whose {@code CLASSPATH} has the problems' classes and the benchmarks'. */
    ProcessBuilder shell(String script) {
        ProcessBuilder builder = command("bash", "-ec");
        builder.command().add(script);
        Path own = Path.of(URI.create(ProcessTimer.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        List<String> libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*solver-(api|games|dirichlet|powers|stones).*"))
                .toList();
        builder.environment().put("CLASSPATH", own + File.pathSeparator + String.join(File.pathSeparator, libraries));
        return builder;
    }

    /** Runs the commands in turn, so that they meet the same noise, and returns the median seconds of each. */
    double[] medians(int rounds, ProcessBuilder... commands) throws IOException, InterruptedException {
        return medians(
                rounds,
                Stream.of(commands)
                        .<Measurement>map(command -> () -> seconds(command))
                        .toList());
    }

    interface Measurement {
        double seconds() throws IOException, InterruptedException;
    }

    static double[] medians(int rounds, List<Measurement> measurements) throws IOException, InterruptedException {
        double[][] times = new double[measurements.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int index = 0; index < measurements.size(); index++) {
                times[index][round] = measurements.get(index).seconds();
            }
        }
        return Arrays.stream(times)
                .mapToDouble(all -> Arrays.stream(all).sorted().toArray()[rounds / 2])
                .toArray();
    }

    double seconds(ProcessBuilder command) throws IOException, InterruptedException {
        return seconds(command, 0);
    }

    double seconds(ProcessBuilder command, int exitCode) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = command.start();
        if (!process.waitFor(10, TimeUnit.MINUTES) || process.exitValue() != exitCode) {
            process.destroyForcibly();
            throw new IOException(command.command() + " failed: " + Files.readString(folder.resolve("errors")));
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private ProcessBuilder command(String program, String arguments) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(program), Stream.of(arguments.split(" ")))
                        .toArray(String[]::new))
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(folder.resolve("errors").toFile());
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        javaHome.toString(),
                        "PATH",
                        String.join(File.pathSeparator, folder + "/bin", javaHome + "/bin", System.getenv("PATH")),
                        "XDG_CACHE_HOME",
                        folder + "/cache",
                        "XDG_STATE_HOME",
                        folder + "/state",
                        "SOLVER_PLUGINS",
                        ""));
        return builder;
    }
}
