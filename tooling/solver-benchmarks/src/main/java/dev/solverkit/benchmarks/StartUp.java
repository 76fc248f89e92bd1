package dev.solverkit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.api.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Measures the time of one short command, with few plugins and with many. */
record StartUp(ProcessTimer timer) {
    private static final int SHIPPED_JARS = 4;

    List<Ratio> measure() throws IOException, InterruptedException {
        writeJars(200 - SHIPPED_JARS);
        timer.seconds(timer.solver("run powers 10"));
        double[] times = timer.medians(
                31,
                timer.hello(),
                timer.solver("run powers 10"),
                timer.solver("list"),
                timer.solver("list --plugins jars"));
        double[] sources = withSources();
        return List.of(
                Ratio.atMost(1.2, "run Nim.java, unchanged / run powers 10", sources[0], sources[1]),
                Ratio.atMost(1.5, "run Nim.java, edited / java Plain.java", sources[2], sources[3]),
                Ratio.atMost(7, "run powers 10 / hello-world", times[1], times[0]),
                Ratio.atMost(3, "list with 200 jars / with 4", times[3], times[2]));
    }

    private double[] withSources() throws IOException, InterruptedException {
        for (String folder : List.of("same", "edited")) {
            Files.deleteIfExists(timer.file(folder + "/Nim.java"));
            timer.seconds(timer.solver("new " + folder + "/Nim.java"));
        }
        Files.writeString(timer.file("plain/Plain.java"), """
                public class Plain {
                    public static void main(String[] args) {
                        long best = Long.MIN_VALUE;
                        long endingHere = 0;
                        for (String number : args) {
                            endingHere = Math.max(endingHere, 0) + Long.parseLong(number);
                            best = Math.max(best, endingHere);
                        }
                        System.out.println(best);
                    }
                }
                """);
        return ProcessTimer.medians(
                31,
                List.of(
                        () -> timer.seconds(timer.solver("run same/Nim.java 3 4 -1 2")),
                        () -> timer.seconds(timer.solver("run powers 10")),
                        () -> {
                            Files.writeString(
                                    timer.file("edited/Nim.java"),
                                    "// " + System.nanoTime() + "\n",
                                    StandardOpenOption.APPEND);
                            return timer.seconds(timer.solver("run edited/Nim.java 3 4 -1 2"));
                        },
                        () -> timer.seconds(timer.java("plain/Plain.java 4 -1 2"))));
    }

    private void writeJars(int count) throws IOException {
        Map<String, String> sources = new HashMap<>();
        for (int number = 0; number < count; number++) {
            sources.put("S" + number, """
                    import dev.solverkit.api.*;
                    @SolverInfo(id = "s%1$d", title = "Solver %1$d")
                    public class S%1$d implements Solver {
                        public void solve(Input in, java.io.PrintWriter out) { out.println(in.nextLong() + %1$d); }
                    }
                    """.formatted(number));
        }
        Path classes = timer.compile("solvers", sources);
        for (String name : sources.keySet()) {
            try (ZipOutputStream jar =
                    new ZipOutputStream(Files.newOutputStream(timer.file("jars/" + name + ".jar")))) {
                jar.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
                jar.write("Manifest-Version: 1.0\n".getBytes(UTF_8));
                jar.putNextEntry(new ZipEntry("META-INF/services/" + Solver.class.getName()));
                jar.write(name.getBytes(UTF_8));
                jar.putNextEntry(new ZipEntry(name + ".class"));
                Files.copy(classes.resolve(name + ".class"), jar);
            }
        }
    }
}
