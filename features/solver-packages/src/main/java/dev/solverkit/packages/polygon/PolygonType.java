package dev.solverkit.packages.polygon;

import dev.solverkit.packages.model.PackageProgram;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The compiler that Polygon states for a source, such as {@code cpp.g++17}, {@code java8} or {@code python.pypy3}. */
record PolygonType(String name) {
    private static final Pattern CPP_STANDARD = Pattern.compile("cpp\\..*(?:\\+\\+|ms20)(11|14|17|20|23|26).*");
    private static final Pattern JAVA_RELEASE = Pattern.compile("java\\.?(\\d{1,2})(\\D.*)?");
    private static final int OLDEST_RELEASE = 8;

    /** Older compilers know these standards only by their draft names, and newer ones still accept those. */
    private static final Map<String, String> DRAFT_NAMES = Map.of("20", "2a", "23", "2b", "26", "2c");

    /** Returns the id of the language, in the cases where the file's ending may suggest another. */
    Optional<String> language() {
        return name.matches("python\\.(pypy)?2.*")
                ? Optional.of("python2")
                : Optional.of("cpp").filter(id -> name.startsWith(id + "."));
    }

    boolean isPyPy() {
        return name.startsWith("python.pypy3");
    }

    /** Returns the program with the flags that select the stated version of its language. */
    PackageProgram applyTo(PackageProgram program) {
        Matcher cpp = CPP_STANDARD.matcher(name);
        if (cpp.matches()) {
            return withFlags(program, "cpp", "-std=gnu++" + DRAFT_NAMES.getOrDefault(cpp.group(1), cpp.group(1)));
        }
        Matcher java = JAVA_RELEASE.matcher(name);
        int release = java.matches() ? Integer.parseInt(java.group(1)) : 0;
        return release >= OLDEST_RELEASE && release < Runtime.version().feature()
                ? withFlags(program, "java", "--release", String.valueOf(release))
                : program;
    }

    private static PackageProgram withFlags(PackageProgram program, String language, String... flags) {
        return program.withCompiler(
                language,
                words -> Stream.concat(words.stream(), Stream.of(flags)).toList());
    }
}
