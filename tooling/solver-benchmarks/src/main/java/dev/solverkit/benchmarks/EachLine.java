package dev.solverkit.benchmarks;

import dev.solverkit.games.Roots;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Measures a million queries through one {@code run --each-line} process, in a heap of 64 MB. */
record EachLine(ProcessTimer timer) {
    private static final int MILLION = 1_000_000;

    List<Ratio> measure() throws IOException, InterruptedException {
        List<Ratio> ratios = new ArrayList<>();
        timer.seconds(timer.solver("--version"));
        for (String id : List.of("dirichlet", "powers", "stones")) {
            double hello = timer.medians(21, timer.hello())[0];
            double million = timer.medians(5, command(id))[0];
            ratios.add(Ratio.atMost(30, id + ": 1,000,000 queries / hello-world", million, hello));
        }
        Files.delete(timer.file("queries"));
        return ratios;
    }

    private ProcessBuilder command(String id) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        try (Writer out = Files.newBufferedWriter(timer.file("queries"))) {
            for (int line = 0; line < MILLION; line++) {
                out.write(query(id, random) + "\n");
            }
        }
        ProcessBuilder command = timer.solver("run " + id + " --each-line")
                .redirectInput(timer.file("queries").toFile());
        command.environment().put("JAVA_OPTS", "-Xmx64m");
        return command;
    }

    private static String query(String id, SplittableRandom random) {
        long n = large(random);
        if (id.equals("dirichlet")) {
            int items = 1 + random.nextInt(1 << random.nextInt(6));
            return (1 + random.nextLong(Roots.floorRoot(n - 1, items))) + " " + items + " " + n;
        }
        return id.equals("powers") ? "" + n : large(random) + " " + large(random) + " " + n;
    }

    /** Returns a number of 40 to 62 bits, with each length equally likely. */
    private static long large(SplittableRandom random) {
        long least = 1L << random.nextInt(39, 62);
        return least + random.nextLong(least);
    }
}
