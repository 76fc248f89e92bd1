package dev.solverkit.exec.jvm;

import dev.solverkit.exec.plugin.AnnotatedClass;
import dev.solverkit.inputs.choice.DrawnRandom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** The compiled classes of a Java program. */
public record JavaClasses(Path folder) {
    private static final String RANDOM = "java/util/Random";
    private static final String DRAWN = DrawnRandom.class.getName().replace('.', '/');
    private static final Set<String> STATIC_RANDOMNESS = Set.of(
            "java/lang/Math.random()D",
            "java/lang/StrictMath.random()D",
            "java/util/Collections.shuffle(Ljava/util/List;)V");

    public List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList();
        }
    }

    /** Returns the names of the classes with {@code @SolverInfo} that one source file declares. */
    public List<String> solversIn(Path source) throws IOException {
        List<String> names = new ArrayList<>();
        for (Path file : files()) {
            AnnotatedClass.read(Files.readAllBytes(file))
                    .filter(type -> source.endsWith(type.sourceFile()))
                    .ifPresent(type -> names.add(type.name()));
        }
        return names;
    }

    /** Rewrites the class files so that all their random numbers come from {@link DrawnRandom}. */
    public void supplyRandomness() throws IOException {
        // Random stays as a declared type, since the JDK's methods take one. Only "new Random" is replaced.
        SimpleRemapper finalTypes = new SimpleRemapper(
                Opcodes.ASM9,
                Map.of("java/util/SplittableRandom", DRAWN, "java/util/concurrent/ThreadLocalRandom", DRAWN));
        for (Path file : files()) {
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(Files.readAllBytes(file)).accept(new NewRandoms(new ClassRemapper(writer, finalTypes)), 0);
            Files.write(file, writer.toByteArray());
        }
    }

    private static String drawn(String type) {
        return type.equals(RANDOM) ? DRAWN : type;
    }

    private static final class NewRandoms extends ClassVisitor {
        NewRandoms(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visit(
                int version, int access, String name, @Nullable String signature, String parent, String[] interfaces) {
            super.visit(version, access, name, signature, drawn(parent), interfaces);
        }

        @Override
        public MethodVisitor visitMethod(
                int access,
                String name,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
            return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                @Override
                public void visitTypeInsn(int opcode, String type) {
                    super.visitTypeInsn(opcode, opcode == Opcodes.NEW ? drawn(type) : type);
                }

                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                    String target = opcode == Opcodes.INVOKESPECIAL ? drawn(owner) : owner;
                    super.visitMethodInsn(
                            opcode,
                            STATIC_RANDOMNESS.contains(owner + "." + method + type) ? DRAWN : target,
                            method,
                            type,
                            isInterface);
                }
            };
        }
    }
}
