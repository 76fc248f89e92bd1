package dev.solverkit.cli.host;

import dev.solverkit.exec.plugin.SolverLog;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the static fields of a plugin's classes and every object that they reach, and tells whether anything has
 * changed. A check takes time in proportion to that data, and no time for a solver that has only constants.
 */
final class StaticSnapshot {
    private interface Check {
        boolean holds() throws IllegalAccessException;
    }

    private final List<Check> checks = new ArrayList<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Initialises a class and remembers its fields. */
    void add(String className, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(className, true, loader);
            if (seen.add(type)) {
                watchFields(type, null);
            }
        } catch (ReflectiveOperationException | Error e) {
            checks.add(() -> false);
        }
    }

    /** An object whose fields cannot be read, such as a {@code Random}, counts as changed. */
    boolean isUnchanged() {
        try {
            for (Check check : checks) {
                if (!check.holds()) {
                    return false;
                }
            }
            return true;
        } catch (IllegalAccessException e) {
            return false;
        }
    }

    /** Watches an object's fields, or the class's static fields if the owner is null. */
    private void watchFields(Class<?> type, @Nullable Object owner) throws IllegalAccessException {
        for (Field field : FieldState.fieldsOf(type)) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
                Object value = field.get(owner);
                if (!Modifier.isFinal(field.getModifiers())) {
                    checks.add(() ->
                            field.getType().isPrimitive() ? value.equals(field.get(owner)) : value == field.get(owner));
                }
                watch(value, type.getClassLoader());
            }
        }
    }

    private void watch(@Nullable Object value, @Nullable ClassLoader plugin) throws IllegalAccessException {
        if (value == null || FieldState.isPlain(value) || SolverLog.isLogger(value) || !seen.add(value)) {
            return;
        }
        if (value instanceof Object[] || FieldState.isPlainCollection(value)) {
            Object[] elements = FieldState.elementsOf(value).clone();
            // A hash table that has grown and been emptied would give its next elements in another order.
            boolean isOpaque = elements.length == 0 && (value instanceof HashSet<?> || value instanceof HashMap<?, ?>);
            checks.add(() -> !isOpaque && areSame(elements, FieldState.elementsOf(value)));
            for (Object element : elements) {
                watch(element, plugin);
            }
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            Object copy = Array.newInstance(value.getClass().getComponentType(), length);
            System.arraycopy(value, 0, copy, 0, length);
            checks.add(() -> Objects.deepEquals(copy, value));
        } else {
            Class<?> type = value.getClass();
            for (; type != null && type.getClassLoader() == plugin; type = type.getSuperclass()) {
                watchFields(type, value);
            }
            if (type != Object.class && type != Record.class && !(value instanceof Enum<?>)) {
                checks.add(() -> false);
            }
        }
    }

    private static boolean areSame(Object[] before, Object[] now) {
        int same = 0;
        while (same < before.length && same < now.length && before[same] == now[same]) {
            same++;
        }
        return same == before.length && same == now.length;
    }
}
