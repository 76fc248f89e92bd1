package dev.solverkit.cli.host;

import dev.solverkit.api.Hosted;
import dev.solverkit.api.Solver;
import dev.solverkit.exec.plugin.SolverLog;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Captures all that a solver can know besides its input: its fields, the static fields of its plugin, and every object
 * that those reach. Two solvers with equal states play by the same rules.
 */
final class FieldState {
    /** Reading a larger state for each input could cost more time than sharing a search saves. */
    private static final int MAX_VALUES = 10_000;

    private static final Set<Class<?>> PLAIN = Set.of(
            String.class,
            Integer.class,
            Long.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class,
            Double.class,
            Float.class,
            BigInteger.class,
            BigDecimal.class,
            Class.class,
            Pattern.class);
    private static final Set<Class<?>> PLAIN_COLLECTIONS =
            Set.of(ArrayList.class, ArrayDeque.class, HashSet.class, HashMap.class, TreeSet.class, TreeMap.class);

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Arrays.stream(type.getDeclaredFields())
                    .filter(Field::trySetAccessible)
                    .toList();
        }
    };

    private final @Nullable ClassLoader plugin;

    private final List<@Nullable Object> values = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>();

    private FieldState(@Nullable ClassLoader plugin) {
        this.plugin = plugin;
    }

    /** Returns none if the state is large, or holds an object whose fields cannot be read. */
    static Optional<List<?>> of(Solver solver, List<Class<?>> loadedClasses) {
        FieldState state = new FieldState(solver.getClass().getClassLoader());
        try {
            boolean whole = state.add(solver);
            for (Class<?> type : loadedClasses) {
                whole = whole && state.addFields(type, null);
            }
            return whole ? Optional.of(state.values) : Optional.empty();
        } catch (IllegalAccessException | LinkageError e) {
            return Optional.empty();
        }
    }

    static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    /** Tells whether a value can never change. */
    static boolean isPlain(Object value) {
        return PLAIN.contains(value.getClass());
    }

    /** Takes an array of objects or a plain collection. A map gives its keys and then its values. */
    static Object[] elementsOf(Object container) {
        if (container instanceof Map<?, ?> map) {
            return Stream.concat(map.keySet().stream(), map.values().stream()).toArray();
        }
        return container instanceof Collection<?> all ? all.toArray() : (Object[]) container;
    }

    private boolean add(@Nullable Object value) throws IllegalAccessException {
        boolean isPlain = value != null && isPlain(value);
        if (value == null || isPlain || isOurs(value)) {
            values.add(isPlain ? value : null);
            return values.size() <= MAX_VALUES;
        }
        Integer earlier = seen.putIfAbsent(value, seen.size());
        if (earlier != null) {
            return values.add(List.of(earlier));
        }
        values.add(List.of(value.getClass().getName(), value instanceof Enum<?> constant ? constant.name() : ""));

        if (value.getClass().isArray() || isPlainCollection(value)) {
            return addElements(value);
        }
        Class<?> type = value.getClass();
        for (; type != null && Objects.equals(type.getClassLoader(), plugin); type = type.getSuperclass()) {
            if (!addFields(type, value)) {
                return false;
            }
        }
        // What the engine's own classes hold is no part of the rules.
        return type == Object.class || type == Record.class || value instanceof Enum<?> || seen.get(value) == 0;
    }

    private boolean addElements(Object container) throws IllegalAccessException {
        Object array = container.getClass().isArray() ? container : elementsOf(container);
        boolean whole = add(Array.getLength(array));
        for (int index = 0; whole && index < Array.getLength(array); index++) {
            whole = add(Array.get(array, index));
        }
        return whole;
    }

    /** Adds an object's fields, or the class's static fields if the owner is null. */
    private boolean addFields(Class<?> type, @Nullable Object owner) throws IllegalAccessException {
        for (Field field : FIELDS.get(type)) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null) && !add(field.get(owner))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOurs(Object value) {
        return value instanceof Hosted.Host || SolverLog.isLogger(value);
    }

    /** Tells whether a value is a collection with no state besides its elements. */
    static boolean isPlainCollection(Object value) {
        boolean hasComparator = (value instanceof SortedSet<?> set && set.comparator() != null)
                || (value instanceof SortedMap<?, ?> map && map.comparator() != null);
        return (PLAIN_COLLECTIONS.contains(value.getClass()) && !hasComparator)
                || ((value instanceof Collection<?> || value instanceof Map<?, ?>)
                        && value.getClass().getName().startsWith("java.util.ImmutableCollections"));
    }
}
