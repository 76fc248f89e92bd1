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
 * Gives the classes of many packages distinct names in one file. The first class to ask for a name gets it. A later
 * class then gets a number if it is in the bundle, and its qualified name if it is in the JDK.
 */
final class BundleNames {
    private final ResolvedSources code;
    private final Map<String, Object> owners = new HashMap<>();
    private final Map<TypeElement, String> given = new HashMap<>();
    private final Set<String> imports = new TreeSet<>();
    private final Set<TypeElement> hidden = new HashSet<>();
    private final String allText;
    private final String mainClass;

    BundleNames(ResolvedSources code, String mainClass) {
        this.code = code;
        this.mainClass = mainClass;
        owners.put(mainClass, this);
        allText = code.units().stream().map(ResolvedSources::text).collect(joining("\n"));
    }

    String mainClass() {
        return mainClass;
    }

    /**
     * Records that a class cannot keep its name, because a variable or an inner class shadows that name where the class
     * is used.
     */
    void hide(TypeElement type) {
        hidden.add(type);
    }

    /** Returns how a class is named from anywhere in the bundle. */
    String of(TypeElement type) {
        if (!code.isDeclared(type)) {
            String full = type.getQualifiedName().toString();
            String simple = type.getSimpleName().toString();
            if (!claim(simple, type)) {
                return full;
            } else if (!full.equals("java.lang." + simple)) {
                imports.add(full);
            }
            return simple;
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
        if (!claim("static " + name, owner)) {
            return full;
        }
        imports.add("static " + full);
        return name;
    }

    String imports() {
        return imports.stream().map(name -> "import " + name + ";\n").collect(joining());
    }

    /** Tells whether the name is this owner's, and reserves it if it was free. */
    private boolean claim(String name, TypeElement owner) {
        return owners.computeIfAbsent(name, free -> owner).equals(owner);
    }

    private String free(TypeElement type) {
        String own = type.getSimpleName().toString();
        if (!hidden.contains(type) && claim(own, type)) {
            return own;
        }
        int number = 2;
        while (allText.contains(own + number) || !claim(own + number, type)) {
            number++;
        }
        return own + number;
    }
}
