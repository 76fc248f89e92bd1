package dev.solverkit.bundler;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Gives the classes of many packages their names in one file. Whoever asks for a name first gets it. A later class of the
 * bundle is then numbered, and one of the JDK is written in full.
 */
final class Names {
    private final Code code;
    private final Map<String, Object> owners = new HashMap<>();
    private final Map<TypeElement, String> given = new HashMap<>();
    private final Set<String> imports = new TreeSet<>();
    private final Set<TypeElement> hidden = new HashSet<>();
    private final String allText;
    private final String mainClass;

    Names(Code code, String mainClass) {
        this.code = code;
        this.mainClass = mainClass;
        owners.put(mainClass, this);
        allText = code.units().stream().map(Code::text).collect(joining("\n"));
    }

    String mainClass() {
        return mainClass;
    }

    /** Notes that a class cannot keep its name, since it must be named where something else has that name. */
    void hide(TypeElement type) {
        hidden.add(type);
    }

    /** Returns how a class is named from anywhere in the bundle. */
    String of(TypeElement type) {
        if (!code.isDeclared(type)) {
            String full = type.getQualifiedName().toString();
            return claim(
                            type.getSimpleName().toString(),
                            type,
                            full.equals("java.lang." + type.getSimpleName()) ? "" : full)
                    ? type.getSimpleName().toString()
                    : full;
        }
        return type.getEnclosingElement() instanceof TypeElement outer
                ? of(outer) + "." + type.getSimpleName()
                : given.computeIfAbsent(type, this::free);
    }

    /** Returns how a static member is named from anywhere in the bundle. */
    String ofStatic(Element member) {
        TypeElement owner = (TypeElement) requireNonNull(member.getEnclosingElement());
        String name = member.getSimpleName().toString();
        if (code.isDeclared(owner)) {
            return of(owner) + "." + name;
        }
        String full = owner.getQualifiedName() + "." + name;
        return claim("static " + name, owner, "static " + full) ? name : full;
    }

    String imports() {
        return imports.stream().map(name -> "import " + name + ";\n").collect(joining());
    }

    private boolean claim(String name, TypeElement owner, String imported) {
        boolean granted = owners.computeIfAbsent(name, free -> owner).equals(owner);
        if (granted && !imported.isEmpty()) {
            imports.add(imported);
        }
        return granted;
    }

    private String free(TypeElement type) {
        String own = type.getSimpleName().toString();
        if (!hidden.contains(type) && claim(own, type, "")) {
            return own;
        }
        int number = 2;
        while (allText.contains(own + number) || !claim(own + number, type, "")) {
            number++;
        }
        return own + number;
    }
}
