package dev.solverkit.exec.lang.java;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.jvm.JavaClasses;
import dev.solverkit.exec.program.SourceTree;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds the class at which a compiled Java program starts. */
public final class MainClass extends ClassVisitor {
    /** The class file version of Java 25, from which a main method needs no modifier and no parameter. */
    private static final int SHORT_MAIN_VERSION = 69;

    private String name = "";
    private String file = "";
    private int version;
    private boolean isPublic;
    private boolean hasClassicMain;
    private boolean hasShortMain;

    private MainClass() {
        super(Opcodes.ASM9);
    }

    /**
     * Returns the name of the main class, or none if no class has a main method.
     *
     * <p>The language's key {@code entry} may name the class or its file. Otherwise the file is Main.java, the one that
     * the user named, or the only one with a main method. Within that file it prefers a top-level class, then a public
     * one, then one with a classic main method, then Main or the one named like the file, and then the first.
     */
    public static Optional<String> of(Path classes, SourceTree sources) throws IOException {
        List<MainClass> candidates = new ArrayList<>();
        for (Path file : new JavaClasses(classes).files()) {
            MainClass type = new MainClass();
            new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
            candidates.add(type);
        }
        Map<String, Path> sourceFiles = new TreeMap<>();
        sources.files().forEach(file -> sourceFiles.put(String.valueOf(file.getFileName()), file));
        candidates.removeIf(type -> !(type.hasClassicMain || type.hasShortMain) || !sourceFiles.containsKey(type.file));
        List<String> stated = sources.language().words("entry");
        if (!stated.isEmpty()) {
            candidates.removeIf(type -> stated.stream().noneMatch(type::isNamedBy));
            if (candidates.isEmpty()) {
                throw new UsageException("the entry point " + String.join(" or ", stated) + " has no main method");
            }
        }
        Set<String> filesWithMain =
                new TreeSet<>(candidates.stream().map(type -> type.file).toList());
        if (filesWithMain.isEmpty()) {
            return Optional.empty();
        }
        String start = Stream.concat(Stream.of("Main.java"), sources.named().map(Path::toString).stream())
                .filter(filesWithMain::contains)
                .findFirst()
                .or(() -> filesWithMain.stream().findFirst().filter(only -> filesWithMain.size() == 1))
                .orElseThrow(() -> new UsageException("several files have a main method: "
                        + String.join(", ", filesWithMain) + ". Name the one to start"));
        String text = Text.decode(Files.readAllBytes(sources.root().resolve(requireNonNull(sourceFiles.get(start)))));
        return candidates.stream()
                .filter(type -> type.file.equals(start))
                .min(Comparator.comparing((MainClass type) -> type.name.contains("$"))
                        .thenComparing(type -> !type.isPublic)
                        .thenComparing(type -> !type.hasClassicMain)
                        .thenComparing(type -> !List.of("Main.java", start).contains(type.simpleName() + ".java"))
                        .thenComparing(type -> type.positionIn(text)))
                .map(type -> type.name);
    }

    @Override
    public void visit(
            int version,
            int access,
            String name,
            @Nullable String signature,
            @Nullable String parent,
            String @Nullable [] interfaces) {
        this.version = version & 0xFFFF;
        this.name = name.replace('/', '.');
        isPublic = Modifier.isPublic(access);
    }

    @Override
    public void visitSource(@Nullable String source, @Nullable String debug) {
        file = String.valueOf(source);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        if (name.equals("main") && !Modifier.isPrivate(access)) {
            boolean takesArguments = descriptor.equals("([Ljava/lang/String;)V");
            hasClassicMain |= takesArguments && Modifier.isPublic(access) && Modifier.isStatic(access);
            hasShortMain |= version >= SHORT_MAIN_VERSION && (takesArguments || descriptor.equals("()V"));
        }
        return null;
    }

    private boolean isNamedBy(String entry) {
        return List.of(name, simpleName(), file).contains(entry.substring(entry.lastIndexOf('/') + 1));
    }

    private String simpleName() {
        return name.replaceFirst(".*[.$]", "");
    }

    private int positionIn(String source) {
        Matcher declaration = Pattern.compile(
                        "\\b(class|enum|record|interface)\\s+" + Pattern.quote(simpleName()) + "\\b")
                .matcher(source);
        return declaration.find() ? declaration.start() : 0;
    }
}
