package dev.solverkit.exec.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.exec.plugin.PluginSolver;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Something that can make two runs of a program on the same input differ. This is also the one scan that looks for such
 * things.
 *
 * <p>The scan goes by the names that a program uses, so it may find too much, and it misses a path that the program
 * computes. A finding only makes SolverKit more careful: it starts a new process where it would have used a cached
 * result or a warm process.
 */
public enum Variation {
    /** Random numbers or the clock. */
    CHANCE,

    /** Files outside the program's own folder, the environment, or other programs. */
    SURROUNDINGS,

    /** A collection such as {@code Set.of}, whose iteration order each JVM picks at random when it starts. */
    COLLECTION_ORDER,

    /** Anything else that can tell a new JVM from one that has run other cases. */
    JVM_HISTORY;

    private static final Pattern CHANCE_WORDS = Pattern.compile(
            "(?i)random|\\b[sd]?rand(48)?\\b|mt19937|shuffle|chrono|\\b(clock|time)\\(|perf_counter|nanoTime|currentTimeMillis|\\.now\\(");

    private static final Pattern SURROUNDINGS_WORDS = Pattern.compile(
            "[gG]etenv|LookupEnv|\\benviron\\b|process\\.env|env::var|expanduser|expandvars|[.\\w]home(dir)?[(\"]|~/|\\$\\{?[A-Z]{2}"
                    + "|\\b[A-Z]:[\\\\/]\\\\?\\w{2}|subprocess|child_process|popen|\\bsystem\\(|ProcessBuilder");

    /** The first part of an absolute path. Unless such a folder exists, it is taken for a division. */
    private static final Pattern ROOT_FOLDER =
            Pattern.compile("(?:(?<![\\w.)\\]}/*])|(?<=-[A-Za-z]))/(?!dev/)\\w[\\w.-]*");

    /** These libraries mention random numbers and the environment, whether or not the validator uses them. */
    private static final Pattern VALIDATION_LIBRARY = Pattern.compile("(testlib|validat(e|ion|or))\\.h");

    private static final Pattern ORDER_MEMBERS = Pattern.compile(
            "java/util/(Set|Map)\\.(of|ofEntries|copyOf)|java/util/stream/Collectors\\.toUnmodifiable(Set|Map)");

    private static final Pattern HISTORY_MEMBERS = Pattern.compile(String.join(
            "|",
            // What bypasses System.in and System.out, or outlives main.
            "java/io/FileDescriptor\\..*|\"/(dev|proc)/.*|java/lang/Process.*|.*\\.(addShutdownHook|deleteOnExit)",
            "java/lang/System\\.(console|inheritedChannel|getProperties|setSecurityManager)",
            // Which thread runs the program, and how its classes were loaded.
            ".*\\.(currentThread|activeCount|getAllStackTraces|getThreadGroup|threadId|getStackTrace)",
            "java/lang/Thread\\.(getName|getId|toString)|java/lang/(ThreadGroup|StackWalker)\\..*",
            ".*ClassLoader.*|java/lang/Class\\.get(ProtectionDomain|Resource.*)|\"(java\\.class\\.path|sun\\.java\\..*)",
            // How much memory earlier cases used.
            "java/lang/Runtime\\.(free|total)Memory|java/lang/management/.*"));

    /** Looks for {@link #CHANCE} and {@link #SURROUNDINGS} in source files. */
    public static Set<Variation> inSources(Collection<Path> files) throws IOException {
        Set<Variation> found = EnumSet.noneOf(Variation.class);
        for (Path file : files) {
            // The first line of a script names its interpreter.
            String text = Files.readString(file, ISO_8859_1).replaceFirst("^#!.*", "");
            boolean isLibrary = VALIDATION_LIBRARY
                    .matcher(String.valueOf(file.getFileName()))
                    .matches();
            if (!isLibrary && CHANCE_WORDS.matcher(text).find()) {
                found.add(CHANCE);
            }
            if (namesAbsolutePath(text)
                    || (!isLibrary && SURROUNDINGS_WORDS.matcher(text).find())) {
                found.add(SURROUNDINGS);
            }
        }
        return found;
    }

    /** Looks for {@link #COLLECTION_ORDER} and {@link #JVM_HISTORY} in a folder of class files. */
    public static Set<Variation> inClasses(Path folder) throws IOException {
        Set<Variation> found = EnumSet.noneOf(Variation.class);
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file :
                    files.filter(any -> any.toString().endsWith(".class")).toList()) {
                List<String> names = namesIn(new ClassReader(Files.readAllBytes(file)));
                if (names.stream().anyMatch(ORDER_MEMBERS.asMatchPredicate())) {
                    found.add(COLLECTION_ORDER);
                }
                if (names.stream().anyMatch(HISTORY_MEMBERS.asMatchPredicate())) {
                    found.add(JVM_HISTORY);
                }
            }
        } catch (IllegalArgumentException tooNew) {
            return EnumSet.of(COLLECTION_ORDER, JVM_HISTORY);
        }
        return found;
    }

    /** Applies {@link #inClasses} to the Java package of a solver. */
    public static Set<Variation> inPackageOf(PluginSolver solver) throws IOException {
        Path place = solver.plugin().classPath().get(0);
        try (FileSystem jar = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place)) {
            return inClasses((jar == null ? place : jar.getPath("/"))
                    .resolve(solver.type().getPackageName().replace('.', '/')));
        }
    }

    static boolean namesAbsolutePath(String text) {
        return ROOT_FOLDER.matcher(text).results().anyMatch(folder -> new File(folder.group()).exists());
    }

    /**
     * Returns each member that a class refers to, as {@code owner.name}, and each string constant, prefixed with a
     * quote.
     */
    private static List<String> namesIn(ClassReader reader) {
        char[] buffer = new char[reader.getMaxStringLength()];
        List<String> names = new ArrayList<>();
        for (int item = 1; item < reader.getItemCount(); item++) {
            int at = reader.getItem(item);
            // These are the constant pool tags of a string, a field, a method and an interface method.
            switch (at == 0 ? 0 : reader.readByte(at - 1)) {
                case 8 -> names.add('"' + reader.readUTF8(at, buffer));
                case 9, 10, 11 ->
                    names.add(reader.readClass(at, buffer) + "."
                            + reader.readUTF8(reader.getItem(reader.readUnsignedShort(at + 2)), buffer));
                default -> {}
            }
        }
        return names;
    }
}
