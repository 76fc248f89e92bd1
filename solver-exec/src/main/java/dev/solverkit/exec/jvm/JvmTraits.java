package dev.solverkit.exec.jvm;

import dev.solverkit.exec.plugin.PluginSolver;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;

/** Finds out from compiled classes whether they use what differs between a JVM of their own and one that has run other cases. */
public final class JvmTraits {
    /** The order of these collections is drawn once for each JVM. */
    private static final Pattern SALTED = Pattern.compile(
            "java/util/(Set|Map)\\.(of|ofEntries|copyOf)|java/util/stream/Collectors\\.toUnmodifiable(Set|Map)");

    private static final Pattern OF_THE_JVM = Pattern.compile(String.join(
            "|",
            // What reaches past System.in and System.out, or outlasts main.
            "java/io/FileDescriptor\\..*|\"/(dev|proc)/.*|java/lang/Process.*|.*\\.(addShutdownHook|deleteOnExit)",
            "java/lang/System\\.(console|inheritedChannel|getProperties|setSecurityManager)",
            // Who runs it, and how it was loaded.
            ".*\\.(currentThread|activeCount|getAllStackTraces|getThreadGroup|threadId|getStackTrace)",
            "java/lang/Thread\\.(getName|getId|toString)|java/lang/(ThreadGroup|StackWalker)\\..*",
            ".*ClassLoader.*|java/lang/Class\\.get(ProtectionDomain|Resource.*)|\"(java\\.class\\.path|sun\\.java\\..*)",
            // What earlier cases have used.
            "java/lang/Runtime\\.(free|total)Memory|java/lang/management/.*"));

    private JvmTraits() {}

    /** Takes a folder of classes. */
    public static boolean canTellAWarmJvm(Path classes) throws IOException {
        for (Path file : new JavaClasses(classes).files()) {
            if (uses(Files.readAllBytes(file), SALTED) || uses(Files.readAllBytes(file), OF_THE_JVM)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether the order of a collection in a solver's own package may differ from one JVM to the next. */
    public static boolean isSalted(PluginSolver solver) throws IOException {
        Path place = solver.plugin().classPath().get(0);
        String own = solver.type().getPackageName().replace('.', '/');
        try (FileSystem jar = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place)) {
            Path folder = (jar == null ? place : jar.getPath("/")).resolve(own);
            for (Path file : Files.isDirectory(folder) ? new JavaClasses(folder).files() : List.<Path>of()) {
                if (uses(Files.readAllBytes(file), SALTED)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Matches the pattern with each member that the class refers to, as {@code owner.name}, and each string after a quote. */
    private static boolean uses(byte[] classFile, Pattern pattern) {
        ClassReader reader;
        try {
            reader = new ClassReader(classFile);
        } catch (IllegalArgumentException tooNew) {
            return true;
        }
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            // The tags of a string, and of a field and the two kinds of method.
            String text = switch (at == 0 ? 0 : reader.readByte(at - 1)) {
                case 8 -> '"' + reader.readUTF8(at, buffer);
                case 9, 10, 11 ->
                    reader.readClass(at, buffer) + "."
                            + reader.readUTF8(reader.getItem(reader.readUnsignedShort(at + 2)), buffer);
                default -> "";
            };
            if (pattern.matcher(text).matches()) {
                return true;
            }
        }
        return false;
    }
}
