package dev.solverkit.games;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes and compares positions by their contents. Arrays are compared by their elements, also inside records and
 * lists. The hash is well mixed, unlike a record's own, which maps four million triples to only 158,000 values.
 */
final class StructuralEquality {
    private static final ClassValue<Optional<List<Field>>> COMPONENTS = new ClassValue<>() {
        @Override
        protected Optional<List<Field>> computeValue(Class<?> type) {
            // A generated equals is final, which tells it from one that the user wrote.
            if (!type.isRecord() || !Modifier.isFinal(equalsOf(type).getModifiers())) {
                return Optional.empty();
            }
            List<Field> fields = instanceFields(type);
            return fields.stream().allMatch(Field::trySetAccessible) ? Optional.of(fields) : Optional.empty();
        }
    };

    private @Nullable Class<?> opaqueType;

    /** Returns the fields of a record that has the generated {@code equals}, and empty for any other class. */
    static Optional<List<Field>> components(Class<?> type) {
        return COMPONENTS.get(type);
    }

    static long mix(long bits) {
        long mixed = (bits ^ bits >>> 32) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 29;
    }

    static boolean hasOnlyIdentity(Class<?> type) {
        return equalsOf(type).getDeclaringClass() == Object.class && !type.isArray() && type != StringBuilder.class;
    }

    /** Returns a class seen while hashing that defines its own equality, and so may ignore some of its contents. */
    Optional<Class<?>> opaqueType() {
        return Optional.ofNullable(opaqueType);
    }

    long hash(@Nullable Object value) {
        if (value instanceof Integer || value instanceof String || value instanceof Enum<?> || value == null) {
            return Objects.hashCode(value);
        } else if (value instanceof Long number) {
            return number;
        }
        long hash = 1;
        if (value instanceof int[] numbers) {
            for (int number : numbers) {
                hash = mix(hash) + number;
            }
            return hash;
        }
        List<?> parts = partsOf(value);
        if (parts != null) {
            for (Object part : parts) {
                hash = mix(hash) + hash(part);
            }
        } else if (value instanceof Set<?> set) {
            for (Object element : set) {
                hash += mix(mix(hash(element) + 1));
            }
        } else {
            boolean plain = value instanceof Character
                    || value instanceof Boolean
                    || value instanceof Byte
                    || value instanceof Short
                    || value instanceof Double
                    || value instanceof BigInteger
                    || value instanceof BitSet;
            opaqueType = plain ? opaqueType : value.getClass();
            hash = value.hashCode();
        }
        return hash;
    }

    static boolean equal(@Nullable Object one, @Nullable Object other) {
        if (Objects.deepEquals(one, other)) {
            return true;
        } else if (one == null
                || other == null
                || (one.getClass() != other.getClass() && !(one instanceof List<?> && other instanceof List<?>))) {
            return false;
        }
        List<?> parts = partsOf(one);
        List<?> others = partsOf(other);
        return parts != null
                && others != null
                && parts.size() == others.size()
                && IntStream.range(0, parts.size()).allMatch(index -> equal(parts.get(index), others.get(index)));
    }

    /** Returns a position as text, showing the elements of arrays. */
    static String show(@Nullable Object value) {
        String inList = Arrays.deepToString(new Object[] {value});
        return inList.substring(1, inList.length() - 1);
    }

    /** Returns a hash of an object's fields, for a class without a {@code hashCode} of its own. */
    static long hashOfFields(Object value) {
        List<@Nullable Object> fields = new ArrayList<>();
        for (Field field : instanceFields(value.getClass())) {
            fields.add(field.trySetAccessible() ? read(field, value) : null);
        }
        return new StructuralEquality().hash(fields);
    }

    static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the elements or components of a value, or null if it is not composite. */
    private static @Nullable List<?> partsOf(Object value) {
        if (value instanceof List<?> list) {
            return list;
        } else if (value instanceof StringBuilder text) {
            return List.of(text.toString());
        }
        List<@Nullable Object> parts = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value); index++) {
                parts.add(Array.get(value, index));
            }
            return parts;
        }
        Optional<List<Field>> fields = components(value.getClass());
        fields.ifPresent(all -> all.forEach(field -> parts.add(read(field, value))));
        return fields.isPresent() ? parts : null;
    }

    private static List<Field> instanceFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
    }

    private static Method equalsOf(Class<?> type) {
        try {
            return type.getMethod("equals", Object.class);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }
}
