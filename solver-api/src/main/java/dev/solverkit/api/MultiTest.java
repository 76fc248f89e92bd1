package dev.solverkit.api;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.BiConsumer;

/**
 * Reads an input that holds a count and then so many tests, for a solver with {@link SolverInfo#multiTest}. SolverKit calls
 * it, and so may a unit test.
 */
public final class MultiTest {
    private MultiTest() {}

    /** Answers each test, and ends the last line of each answer. */
    public static void answer(Input in, PrintWriter out, BiConsumer<Input, PrintWriter> test) {
        Lines lines = new Lines(out);
        PrintWriter each = new PrintWriter(lines) {
            @Override
            public void close() {}
        };
        forEach(in, () -> {
            test.accept(in, each);
            if (lines.last != '\n') {
                each.println();
            }
        });
    }

    /**
     * Reads the count, and runs the code for each test. Before the last, {@link Input#expectEnd} does nothing.
     *
     * @param others further texts that have a part for each test, such as an output
     */
    public static void forEach(Input in, Runnable test, Input... others) {
        int count = in.nextInt("the number of tests", 0, Integer.MAX_VALUE);
        for (int done = 0; done < count; done++) {
            in.testsLeft = count - done - 1;
            for (Input other : others) {
                other.testsLeft = in.testsLeft;
            }
            in.testNumber = done + 1;
            test.run();
        }
    }

    private static final class Lines extends Writer {
        private final PrintWriter out;
        private char last = '\n';

        Lines(PrintWriter out) {
            this.out = out;
        }

        @Override
        public void write(char[] text, int offset, int length) {
            out.write(text, offset, length);
            last = length > 0 ? text[offset + length - 1] : last;
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
