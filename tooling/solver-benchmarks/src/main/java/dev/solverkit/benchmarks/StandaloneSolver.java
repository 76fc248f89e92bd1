package dev.solverkit.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Input;
import dev.solverkit.api.Verifiable;
import java.io.PrintWriter;
import java.util.SplittableRandom;

/**
 * Runs a solver's generator, brute force or solution as a plain program, for the shell loops. It avoids lambdas, which
 * would slow its start.
 */
final class StandaloneSolver {
    private StandaloneSolver() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        Verifiable problem = Class.forName(args[0])
                .asSubclass(Verifiable.class)
                .getConstructor()
                .newInstance();
        PrintWriter out = new PrintWriter(System.out, false, UTF_8);
        switch (args[1]) {
            case "generate" -> out.print(problem.generate(new Seeded(new SplittableRandom(Long.parseLong(args[2])))));
            case "brute" -> problem.bruteForce(Input.of(System.in), out);
            default -> problem.solve(Input.of(System.in), out);
        }
        out.flush();
    }

    private record Seeded(SplittableRandom random) implements Choices {
        @Override
        public long between(long min, long max) {
            return random.nextLong(min, max + 1);
        }
    }
}
