import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Copies the supported API from one folder of classes to another, without its code. See baseline.sh. */
public class Baseline {
    private static final Pattern TYPE = Pattern.compile("L([\\w$]+/[\\w/$]+)[;<]");
    private static final Map<String, ClassNode> TYPES = new TreeMap<>();
    private static final Set<String> SUPPORTED = new TreeSet<>();

    public static void main(String[] args) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
                TYPES.put(type.name, type);
            }
        }
        TYPES.values().stream().filter(Baseline::isSupported).forEach(type -> SUPPORTED.add(type.name));
        for (ClassNode type : TYPES.values()) {
            if (needsMark(type) && SUPPORTED.contains(type.name)) {
                type.interfaces.removeIf(name -> !isKnown(name));
                type.fields.removeIf(field ->
                        has(field.invisibleAnnotations, "Internal") || !usesOnlyKnown(field.desc + field.signature));
                // An abstract method stays, or it would look like one that was added since.
                type.methods.removeIf(method -> (method.access & Opcodes.ACC_ABSTRACT) == 0
                        && (has(method.invisibleAnnotations, "Internal")
                                || !usesOnlyKnown(method.desc + method.signature)
                                || !method.exceptions.stream().allMatch(Baseline::isKnown)));
                type.recordComponents = null;
                write(type, Path.of(args[1]));
            } else if (SUPPORTED.contains(type.name) || (!needsMark(type) && isInherited(type))) {
                write(type, Path.of(args[1]));
            }
        }
    }

    /** Outside the API, the game engine and the problems, only some types are supported. */
    private static boolean needsMark(ClassNode type) {
        return !type.name.matches("dev/solverkit/(api|games|dirichlet|powers|stones|heaps)/.*");
    }

    private static boolean has(List<AnnotationNode> marks, String name) {
        return marks != null && marks.stream().anyMatch(mark -> mark.desc.endsWith("/" + name + ";"));
    }

    private static boolean isSupported(ClassNode type) {
        if (needsMark(type)) {
            // The manual uses the top package of solver-patterns, which cannot depend on the annotation.
            return has(type.invisibleAnnotations, "Supported")
                    || (type.name.matches("dev/solverkit/patterns/[^/]*") && isVisible(type.access));
        }
        int nesting = type.name.lastIndexOf('$');
        return isVisible(type.access) && (nesting < 0 || isSupported(TYPES.get(type.name.substring(0, nesting))));
    }

    /** A supported type has the public members of a parent that is not public itself. */
    private static boolean isInherited(ClassNode parent) {
        return SUPPORTED.stream()
                .map(TYPES::get)
                .anyMatch(type -> type.superName.equals(parent.name) || type.interfaces.contains(parent.name));
    }

    private static boolean isVisible(int access) {
        return (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0;
    }

    private static boolean usesOnlyKnown(String signature) {
        return TYPE.matcher(signature).results().allMatch(found -> isKnown(found.group(1)));
    }

    private static boolean isKnown(String name) {
        return !name.startsWith("dev/solverkit/") || SUPPORTED.contains(name);
    }

    private static void write(ClassNode type, Path folder) throws IOException {
        type.fields.removeIf(field -> !isVisible(field.access));
        type.methods.removeIf(method -> !isVisible(method.access));
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        Path file = folder.resolve(type.name + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, writer.toByteArray());
    }
}
