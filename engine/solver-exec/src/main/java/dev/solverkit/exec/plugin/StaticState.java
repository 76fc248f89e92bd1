package dev.solverkit.exec.plugin;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;

/** Tells from their declarations whether a plugin's classes can carry anything from one call to the next. */
public final class StaticState {
    private static final ClassValue<Boolean> IS_ABSENT = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return hasNone(type, (PluginLoader) requireNonNull(type.getClassLoader()));
        }
    };

    private StaticState() {}

    /** Tells whether all the classes that a plugin's loader has defined so far are free of static state. */
    public static boolean isAbsentFrom(ClassLoader loader) {
        return loader instanceof PluginLoader own
                && own.definedClasses().stream().allMatch(IS_ABSENT::get);
    }

    /** Tells whether one class of a plugin is free of static state. */
    public static boolean isAbsentFrom(Class<?> type) {
        return IS_ABSENT.get(type);
    }

    /**
     * Without a static initialiser, a final static field is a compile-time constant. With one, it may be random, or the
     * initialiser may fill another class's table.
     */
    private static boolean hasNone(Class<?> type, PluginLoader loader) {
        try {
            Stream<Field> fields = Stream.of(type.getDeclaredFields()).filter(field -> !field.isSynthetic());
            if (Enum.class.isAssignableFrom(type)) {
                return fields.allMatch(field ->
                        field.isEnumConstant() || (!Modifier.isStatic(field.getModifiers()) && isConstant(field)));
            }
            return (type.isSynthetic() || !loader.hasStaticBlock(type))
                    && fields.allMatch(field -> !Modifier.isStatic(field.getModifiers()) || isConstant(field));
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }

    private static boolean isConstant(Field field) {
        return Modifier.isFinal(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
    }
}
