package dev.solverkit.exec.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.api.SolverInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** A class with {@code @SolverInfo}, as its class file describes it. */
public record AnnotatedClass(String name, String sourceFile) {
    private static final String DESCRIPTOR = SolverInfo.class.descriptorString();

    /** Returns none for a class without the annotation, or for bytes that are not a readable class file. */
    public static Optional<AnnotatedClass> read(byte[] classFile) {
        if (!new String(classFile, ISO_8859_1).contains(DESCRIPTOR)) {
            return Optional.empty();
        }
        try {
            ClassReader reader = new ClassReader(classFile);
            Header header = new Header();
            reader.accept(header, ClassReader.SKIP_CODE);
            return header.annotated
                    ? Optional.of(new AnnotatedClass(reader.getClassName().replace('/', '.'), header.sourceFile))
                    : Optional.empty();
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    /** Returns the names of all the annotated classes in a jar or a folder. */
    public static Set<String> namesIn(Path place) throws IOException {
        Set<String> names = new TreeSet<>();
        if (Files.isDirectory(place)) {
            try (Stream<Path> files = Files.walk(place)) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".class")).toList()) {
                    read(Files.readAllBytes(file)).ifPresent(type -> names.add(type.name()));
                }
            }
            return names;
        }
        try (ZipFile jar = new ZipFile(place.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    read(jar.getInputStream(entry).readAllBytes()).ifPresent(type -> names.add(type.name()));
                }
            }
        }
        return names;
    }

    private static final class Header extends ClassVisitor {
        private boolean annotated;
        private String sourceFile = "";

        Header() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitSource(@Nullable String source, @Nullable String debug) {
            sourceFile = String.valueOf(source);
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
            annotated |= descriptor.equals(DESCRIPTOR);
            return null;
        }
    }
}
