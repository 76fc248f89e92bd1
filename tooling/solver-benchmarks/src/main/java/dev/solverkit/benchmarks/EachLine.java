package dev.solverkit.benchmarks;

import dev.solverkit.games.Roots;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Measures millions of queries through one {@code run --each-line} process, in a heap of 64 MB. */
record EachLine(ProcessTimer timer) {
    private static final int MILLION = 1_000_000;

    List<Ratio> measure() throws IOException, InterruptedException {
        List<Ratio> ratios = new ArrayList<>();
        timer.seconds(timer.solver("--version"));
        for (String id : List.of("dirichlet", "powers", "stones")) {
            double hello = timer.medians(21, timer.hello())[0];
            double million = timer.medians(5, command(id, MILLION))[0];
            double tenMillion = timer.medians(3, command(id, 10 * MILLION))[0];
            ratios.add(Ratio.atMost(50, id + ": 1,000,000 lines / hello-world", million, hello));
            ratios.add(Ratio.atMost(10, id + ": 10,000,000 lines / 1,000,000", tenMillion, million));
        }
        Files.delete(timer.file("queries"));
        return ratios;
    }

    private ProcessBuilder command(String id, int queries) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (Writer out = Files.newBufferedWriter(timer.file("queries"))) {
            for (int line = 0; line < queries; line++) {
                out.write(query(id, random) + "\n");
            }
        }
        ProcessBuilder command = timer.solver("run " + id + " --each-line")
                .redirectInput(timer.file("queries").toFile());
        command.environment().put("JAVA_OPTS", "-Xmx64m");
        return command;
    }

    private static String query(String id, SplittableRandom random) {
        long n = logUniform(Long.MAX_VALUE, random);
        if (id.equals("dirichlet")) {
            long limit = Math.max(2, n);
            int items = (int) logUniform(62, random);
            return logUniform(Roots.floorRoot(limit - 1, items), random) + " " + items + " " + limit;
        }
        return id.equals("powers")
                ? "" + n
                : logUniform(Long.MAX_VALUE, random) + " " + logUniform(Long.MAX_VALUE, random) + " " + n;
    }

    /** Returns a number from 1 to max, with each bit length equally likely. */
    private static long logUniform(long max, SplittableRandom random) {
        long least = 1L << random.nextInt(Long.SIZE - Long.numberOfLeadingZeros(max));
        return Math.min(max, least + random.nextLong(least));
    }
}
