package dev.solverkit.cli.host;

import dev.solverkit.exec.plugin.PluginSolver;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the static fields in which a solver's calls have left something, by comparing them with those of an unused copy. */
final class Leftovers {
    private final PluginSolver used;
    private final List<Field> fields = new ArrayList<>();
    private final Map<Field, Optional<List<?>>> atFirst = new HashMap<>();
    private final ClassLoader unused;
    private int classesSeen;

    Leftovers(PluginSolver used) {
        this.used = used;
        unused = used.plugin().newLoader();
    }

    /** Returns the names of those that have changed, and then of those that cannot be compared. It may run static blocks. */
    List<String> find() {
        List<Class<?>> classes = used.loadedClasses();
        for (; classesSeen < classes.size(); classesSeen++) {
            fields.addAll(FieldState.changeable(classes.get(classesSeen)));
        }
        List<String> changed = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (Field field : fields) {
            Optional<List<?>> now = FieldState.of(field);
            if (now.isEmpty() || !now.equals(atFirst.computeIfAbsent(field, this::inUnusedCopy))) {
                (now.isEmpty() ? unknown : changed)
                        .add(field.getDeclaringClass().getName() + "." + field.getName());
            }
        }
        changed.addAll(unknown);
        return changed;
    }

    private Optional<List<?>> inUnusedCopy(Field field) {
        try {
            Field twin = unused.loadClass(field.getDeclaringClass().getName()).getDeclaredField(field.getName());
            twin.setAccessible(true);
            return FieldState.of(twin);
        } catch (ReflectiveOperationException e) {
            return Optional.empty();
        }
    }
}
