package dev.solverkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Measures the time of one short command. */
record StartUp(ProcessTimer timer) {
    private static final int ROUNDS = 31;

    private static final String PLAIN = """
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
            """;

    List<Ratio> measure() throws IOException, InterruptedException {
        Path source = timer.file("edited/MaxSum.java");
        Files.deleteIfExists(source);
        timer.seconds(timer.solver("new edited/MaxSum.java"));
        Files.writeString(timer.file("plain/Plain.java"), PLAIN);
        double[] times = ProcessTimer.medians(
                ROUNDS,
                List.of(
                        () -> timer.seconds(timer.solver("run powers 10")),
                        () -> timer.seconds(timer.hello()),
                        () -> {
                            Files.writeString(source, "// " + System.nanoTime() + "\n", StandardOpenOption.APPEND);
                            return timer.seconds(timer.solver("run edited/MaxSum.java 3 4 -1 2"));
                        },
                        () -> timer.seconds(timer.java("plain/Plain.java 4 -1 2"))));
        // Newer JDKs leave picocli out of the start-up cache, since it is compiled for Java 5.
        int helloWorlds = Runtime.version().feature() < 25 ? 8 : 9;
        return List.of(
                Ratio.atMost(helloWorlds, "run powers 10 / hello-world", times[0], times[1]),
                Ratio.atMost(1.5, "run MaxSum.java, edited / java Plain.java", times[2], times[3]));
    }
}
