package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * The step of the build that merges the libraries into one jar, for a faster start. Guice makes the JVM open every jar
 * and parse its manifest, and the JVM cannot archive the verified form of a Java 5 class, as picocli's and ASM's are.
 */
public final class ThirdPartyJar {
    private static final String NOTICE = """
            This jar merges the libraries in THIRD-PARTY.txt. What each had in META-INF is in a folder of its name.
            Class files from before Java 6 have been given stack map frames, and are otherwise unchanged.
            """;

    /** Any fixed time keeps the build reproducible. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ThirdPartyJar() {}

    /** Takes the jar to write. It merges those on its own class path, but for ours and the annotations that solvers see. */
    public static void main(String[] args) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>(Map.of("META-INF/NOTICE", NOTICE.getBytes(UTF_8)));
        for (String path : System.getProperty("java.class.path").split(File.pathSeparator)) {
            File jar = new File(path);
            if (jar.isFile() && !jar.getName().matches("(solver|jspecify)-.*")) {
                read(jar, entries);
            }
        }
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(args[0])))) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(TIME);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }

    private static void read(File jar, Map<String, byte[]> entries) throws IOException {
        try (ZipFile zip = new ZipFile(jar)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && !entry.getName().endsWith("module-info.class")) {
                    String name = entry.getName().replaceFirst("^META-INF/", "META-INF/" + jar.getName() + "/");
                    byte[] bytes = zip.getInputStream(entry).readAllBytes();
                    if (entries.put(name, name.endsWith(".class") ? withFrames(bytes) : bytes) != null) {
                        throw new IOException("two libraries hold " + name);
                    }
                }
            }
        }
    }

    private static byte[] withFrames(byte[] classFile) {
        if (ByteBuffer.wrap(classFile).getShort(6) >= Opcodes.V1_6) {
            return classFile;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        new ClassReader(ByteBuffer.wrap(classFile).putInt(4, Opcodes.V1_8).array()).accept(writer, 0);
        return writer.toByteArray();
    }
}
