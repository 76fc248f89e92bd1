package dev.solverkit.games;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Packs a position into one long, if it is a whole number, an enum, or a record of such. Two positions of the shape are
 * equal just if their longs are, so a table need not look at the objects.
 */
final class Packer {
    static final long DOES_NOT_FIT = -1;

    private static final Set<Class<?>> WHOLE =
            Set.of(Long.class, Integer.class, Short.class, Byte.class, Character.class);

    private final Class<?> type;
    private final Field[] fields;

    /** For each field. One for a primitive number has no fields, and only gives its width. */
    private final Packer[] parts;

    /** Set for a part that is no record. */
    private int width;

    private Packer(Class<?> type, List<Field> fields, List<Packer> parts) {
        this.type = type;
        this.fields = fields.toArray(Field[]::new);
        this.parts = parts.toArray(Packer[]::new);
    }

    /** Returns the packer for positions that are shaped like the sample, if they can be packed. */
    static Optional<Packer> like(Object sample) {
        List<Packer> leaves = new ArrayList<>();
        Optional<Packer> packer = like(sample, leaves);
        int spare = Long.SIZE - 1 - leaves.stream().mapToInt(leaf -> leaf.width).sum();
        List<Packer> numbers = leaves.stream().filter(leaf -> leaf.width == 0).toList();
        numbers.forEach(leaf -> leaf.width = spare / numbers.size());
        return packer.filter(found -> spare >= 2 * numbers.size());
    }

    private static Optional<Packer> like(@Nullable Object sample, List<Packer> leaves) {
        if (sample == null) {
            return Optional.empty();
        }
        if (sample instanceof Enum<?> || sample instanceof Boolean || WHOLE.contains(sample.getClass())) {
            Packer leaf = new Packer(sample.getClass(), List.of(), List.of());
            int count = sample instanceof Enum<?> constant
                    ? constant.getDeclaringClass().getEnumConstants().length
                    : 2;
            leaf.width =
                    WHOLE.contains(sample.getClass()) ? 0 : Integer.SIZE + 1 - Integer.numberOfLeadingZeros(count - 1);
            leaves.add(leaf);
            return Optional.of(leaf);
        }
        List<Field> fields = Values.components(sample.getClass()).orElse(List.of());
        List<Packer> parts = new ArrayList<>();
        fields.forEach(field -> like(Values.read(field, sample), leaves).ifPresent(parts::add));
        return fields.isEmpty() || parts.size() < fields.size()
                ? Optional.empty()
                : Optional.of(new Packer(sample.getClass(), fields, parts));
    }

    /** Returns a long from 0 up, or {@link #DOES_NOT_FIT} for a position of another shape or with a number that is too large. */
    long pack(Object position) {
        try {
            return append(0, position);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private long append(long bits, @Nullable Object value) throws IllegalAccessException {
        if (value == null || value.getClass() != type) {
            return DOES_NOT_FIT;
        } else if (fields.length == 0) {
            return appendNumber(bits, numberOf(value));
        }
        long packed = bits;
        for (int index = 0; index < fields.length && packed != DOES_NOT_FIT; index++) {
            Field field = fields[index];
            packed = field.getType() == int.class
                    ? parts[index].appendNumber(packed, field.getInt(value))
                    : parts[index].append(packed, field.get(value));
        }
        return packed;
    }

    private long appendNumber(long bits, long number) {
        long raised = number + (1L << width - 1);
        return raised >>> width == 0 ? bits << width | raised : DOES_NOT_FIT;
    }

    private static long numberOf(Object value) {
        if (value instanceof Number number) {
            return number.longValue();
        }
        return value instanceof Enum<?> constant
                ? constant.ordinal()
                : value instanceof Character letter ? letter : (Boolean) value ? 1 : 0;
    }
}
