package dev.solverkit.api;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.function.BiConsumer;

/**
 * Reads an input that holds a count and then that many tests, for a solver with {@link SolverInfo#multiTest}. SolverKit
 * calls it, and a unit test may too.
 */
public final class MultiTest {
    private MultiTest() {}

    /** Calls {@code test} for each test, and adds a line break after any answer that lacks one. */
    public static void answer(Input in, PrintWriter out, BiConsumer<Input, PrintWriter> test) {
        LastCharacterWriter lines = new LastCharacterWriter(out);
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
     * Reads the count, and runs {@code test} that many times. {@link Input#expectEnd} does nothing until the last test.
     *
     * @param others other texts that have a part for each test, such as an output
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

    private static final class LastCharacterWriter extends Writer {
        private final PrintWriter out;
        private char last = '\n';

        LastCharacterWriter(PrintWriter out) {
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
