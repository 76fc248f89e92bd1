package dev.solverkit.runner.study;

import dev.solverkit.cli.Terminal;
import dev.solverkit.exec.plugin.Invocation;
import java.io.PrintWriter;
import java.io.Writer;

/** A solver's {@code out}. A short answer is held until the solver returns, so a refusal prints none of it. */
final class AnswerWriter extends Writer {
    private static final int MAX_HELD = 1 << 16;

    private final Terminal terminal;
    private final StringBuilder held = new StringBuilder();
    private final PrintWriter out = Invocation.answerWriter(this);
    private boolean begun;
    private char last;

    AnswerWriter(Terminal terminal) {
        this.terminal = terminal;
    }

    PrintWriter out() {
        return out;
    }

    /** Prints the rest of an answer and ends its line. Tells whether there was any. */
    boolean commit() {
        boolean any = begun || held.length() > 0;
        send();
        if (any && last != '\n') {
            terminal.out().println();
        }
        begun = false;
        return any;
    }

    @Override
    public void write(char[] text, int offset, int length) {
        write(new String(text, offset, length), 0, length);
    }

    @Override
    public void write(String text, int offset, int length) {
        held.append(text, offset, offset + length);
        if (held.length() > MAX_HELD) {
            send();
            terminal.requireOutput();
        }
    }

    private void send() {
        if (held.length() > 0) {
            terminal.clearStatus();
            begun = true;
            last = held.charAt(held.length() - 1);
            terminal.out().write(held.toString());
            held.setLength(0);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
