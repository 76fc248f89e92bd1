package dev.solverkit.packages.polygon;

import dev.solverkit.packages.model.PackageProgram;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Polygon says a source is to be built with, such as {@code cpp.g++17}, {@code java8} or {@code python.pypy3}. */
record PolygonType(String name) {
    private static final Pattern CPP_STANDARD = Pattern.compile("cpp\\..*(?:\\+\\+|ms20)(11|14|17|20|23|26).*");
    private static final Pattern JAVA_RELEASE = Pattern.compile("java\\.?(\\d{1,2})(\\D.*)?");
    private static final int OLDEST_RELEASE = 8;

    /** Compilers knew these standards by such names for years before their own, and still do. */
    private static final Map<String, String> DRAFT_NAMES = Map.of("20", "2a", "23", "2b", "26", "2c");

    /** Returns the id of its language, where the ending of a file may say otherwise. */
    Optional<String> language() {
        return name.matches("python\\.(pypy)?2.*")
                ? Optional.of("python2")
                : Optional.of("cpp").filter(id -> name.startsWith(id + "."));
    }

    boolean isPyPy() {
        return name.startsWith("python.pypy3");
    }

    /** Returns a program to be built by the stated version of its language. */
    PackageProgram applyTo(PackageProgram part) {
        Matcher cpp = CPP_STANDARD.matcher(name);
        if (cpp.matches()) {
            return withFlags(part, "cpp", "-std=gnu++" + DRAFT_NAMES.getOrDefault(cpp.group(1), cpp.group(1)));
        }
        Matcher java = JAVA_RELEASE.matcher(name);
        int release = java.matches() ? Integer.parseInt(java.group(1)) : 0;
        return release >= OLDEST_RELEASE && release < Runtime.version().feature()
                ? withFlags(part, "java", "--release", String.valueOf(release))
                : part;
    }

    private static PackageProgram withFlags(PackageProgram part, String language, String... flags) {
        return part.withCompiler(
                language,
                words -> Stream.concat(words.stream(), Stream.of(flags)).toList());
    }
}
