package dev.solverkit.games;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Packs a position into one long, if it is a whole number, a boolean, an enum, or a record of those. Two packed
 * positions are equal exactly if their longs are, so a hash table need not look at the objects.
 */
final class Packer {
    static final long DOES_NOT_FIT = -1;

    private static final Set<Class<?>> WHOLE =
            Set.of(Long.class, Integer.class, Short.class, Byte.class, Character.class);

    private final Class<?> type;
    private final Field[] fields;

    /** The packer of each field. A leaf has no fields. */
    private final Packer[] parts;

    /** The number of bits of a leaf. */
    private int width;

    private Packer(Class<?> type, List<Field> fields, List<Packer> parts) {
        this.type = type;
        this.fields = fields.toArray(Field[]::new);
        this.parts = parts.toArray(Packer[]::new);
    }

    /** Returns a packer for positions with the same structure as the sample, or empty if they cannot be packed. */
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
        List<Field> fields = StructuralEquality.components(sample.getClass()).orElse(List.of());
        List<Packer> parts = new ArrayList<>();
        fields.forEach(
                field -> like(StructuralEquality.read(field, sample), leaves).ifPresent(parts::add));
        return fields.isEmpty() || parts.size() < fields.size()
                ? Optional.empty()
                : Optional.of(new Packer(sample.getClass(), fields, parts));
    }

    /**
     * Returns a non-negative long, or {@link #DOES_NOT_FIT} if the position has another structure or too large a
     * number.
     */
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
