package dev.solverkit.cli.table;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.core.UsageException;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A swept value: its name, and the values that it takes. */
public record Axis(String name, long from, long step, int size) {
    private static final Pattern FORM =
            Pattern.compile("([A-Za-z_]\\w*)=(-?\\d+)\\.\\.(-?\\d+)(?:\\.\\.0*([1-9]\\d{0,17}))?");

    /** Stands for the columns of a table that sweeps one value. */
    public static final Axis NONE = new Axis("", 0, 1, 1);

    static Axis parse(String text) {
        Matcher parts = FORM.matcher(text.replace(" ", ""));
        if (parts.matches()) {
            BigInteger from = new BigInteger(parts.group(2));
            BigInteger to = new BigInteger(parts.group(3));
            BigInteger step = new BigInteger(requireNonNullElse(parts.group(4), "1"));
            if (from.compareTo(to) <= 0 && from.bitLength() < Long.SIZE && to.bitLength() < Long.SIZE) {
                BigInteger steps = to.subtract(from).divide(step).min(BigInteger.valueOf(Table.MAX_CELLS));
                return new Axis(parts.group(1), from.longValue(), step.longValue(), steps.intValue() + 1);
            }
        }
        throw new UsageException(
                "--for must be like N=1..60 or, with a step, N=0..99..3. The smaller 64-bit number comes first. It is \""
                        + text + "\"");
    }

    /** Returns an axis from the same start with {@code factor} times as many values, as far as a long allows. */
    public Axis stretched(double factor) {
        double room = (Long.MAX_VALUE - Math.max(0, from)) / (double) step;
        return new Axis(name, from, step, (int)
                Math.max(size, Math.min(Math.ceil(size * factor), Math.min(room, Integer.MAX_VALUE))));
    }

    /** Returns the axis as {@code --for} takes it. */
    @Override
    public String toString() {
        return name + "=" + from + ".." + value(size - 1) + (step == 1 ? "" : ".." + step);
    }

    public long value(int index) {
        return from + step * index;
    }

    public String label(int index) {
        return String.valueOf(value(index));
    }

    /**
     * Returns the first index to label when every n-th index is labelled. It is the index of a round value, where there
     * is one.
     */
    public int firstLabelled(int every) {
        return step == 1 ? Math.floorMod(-from, every) % size : 0;
    }

    public int labelWidth() {
        return Math.max(label(0).length(), label(size - 1).length());
    }
}
