package dev.solverkit.inputs.ctd;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The state of one run of a script: its input, its variables and its clock. */
final class ScriptState {
    /**
     * The values of one variable by their indexes, where a plain variable has the empty index. {@code counts} holds how
     * often each value occurs, and is built on first use.
     */
    private static final class Array {
        final Map<List<Object>, Object> cells = new HashMap<>();

        @Nullable
        Map<Object, Integer> counts;
    }

    final ScriptInput input;
    final Consumer<CtdScript.Read> reads;

    private final Map<String, Array> arrays = new HashMap<>();
    private final Map<String, ExtendedRegex> regexes;
    private final long deadline;
    private long rounds;

    /**
     * Starts a run.
     *
     * @param regexes a cache of compiled regular expressions, which runs share
     */
    ScriptState(
            ScriptInput input, Map<String, ExtendedRegex> regexes, Duration timeout, Consumer<CtdScript.Read> reads) {
        this.input = input;
        this.reads = reads;
        this.regexes = regexes;
        deadline = System.nanoTime() + timeout.toNanos();
    }

    Object get(String name, List<Object> indexes) {
        Object value = array(name).cells.get(indexes);
        if (value == null) {
            throw CtdFault.ofScript("variable " + name + (indexes.isEmpty() ? "" : indexes) + " undefined");
        }
        return value;
    }

    void set(String name, List<Object> indexes, Object value) {
        Array array = arrays.computeIfAbsent(name, first -> new Array());
        Object before = array.cells.put(indexes, value);
        if (array.counts != null) {
            array.counts.merge(Arithmetic.key(value), 1, Integer::sum);
            if (before != null) {
                array.counts.merge(Arithmetic.key(before), -1, Integer::sum);
            }
        }
    }

    void unset(String name) {
        arrays.remove(name);
    }

    boolean holds(String name, Object value) {
        Array array = array(name);
        if (array.counts == null) {
            Map<Object, Integer> counts = new HashMap<>();
            array.cells.values().forEach(cell -> counts.merge(Arithmetic.key(cell), 1, Integer::sum));
            array.counts = counts;
        }
        return array.counts.getOrDefault(Arithmetic.key(value), 0) > 0;
    }

    /** Tells whether the arrays have the same indexes, and the tuples of their values are all different. */
    boolean isUnique(List<String> names) {
        Set<List<Object>> indexes = array(names.get(0)).cells.keySet();
        Set<List<Object>> tuples = new HashSet<>();
        return names.stream().allMatch(name -> array(name).cells.keySet().equals(indexes))
                && indexes.stream()
                        .allMatch(index -> tuples.add(names.stream()
                                .map(name -> Arithmetic.key(get(name, index)))
                                .toList()));
    }

    ExtendedRegex regex(String text) {
        return regexes.computeIfAbsent(text, ExtendedRegex::new);
    }

    /**
     * Checks the deadline and interruption now and then. Each round of a loop calls it, since only loops can take long.
     */
    void checkDeadline() {
        if (++rounds % 1024 == 0
                && (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted())) {
            throw new CtdFault(CtdFault.Kind.TIME, "it takes too long");
        }
    }

    private Array array(String name) {
        Array array = arrays.get(name);
        if (array == null) {
            throw CtdFault.ofScript("variable " + name + " undefined");
        }
        return array;
    }
}
