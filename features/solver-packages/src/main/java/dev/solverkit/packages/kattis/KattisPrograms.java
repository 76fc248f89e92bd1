package dev.solverkit.packages.kattis;

import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.Program;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the programs of a Kattis package. */
record KattisPrograms(PackageFiles files, KattisSettings settings) {
    /** The format ignores a file with any other name, and everything in a folder with any other name. */
    static final Predicate<String> LEGAL_PATH =
            Pattern.compile("(\\w[\\w.-]{0,254}/)*+\\w[\\w.-]{0,254}").asMatchPredicate();

    /**
     * The format forbids a plus in names, yet allows the ending {@code .c++}. BAPCtools disables a file with the ending
     * {@code .template} or {@code .disabled}.
     */
    static boolean isLegalSource(String path) {
        return LEGAL_PATH.test(path.replaceFirst("\\+\\+$", "")) && !path.matches(".*\\.(template|disabled)(/.*)?");
    }

    List<String> in(String folder) {
        return files.in(folder).stream().filter(KattisPrograms::isLegalSource).toList();
    }

    /** The newer format's folder is the program itself. Its drafts have the program as the only folder inside. */
    List<String> outputValidators() {
        List<String> inside = files.in("output_validator/");
        if (inside.isEmpty()) {
            return in("output_validators/");
        }
        return inside.size() == 1 && !files.has(inside.get(0)) ? inside : List.of("output_validator");
    }

    List<String> inputValidators() {
        return Stream.of("input_validators/", "input_format_validators/")
                .flatMap(folder -> in(folder).stream())
                .toList();
    }

    /** Returns a validator, a grader or a generator, which may have its own {@code build} and {@code run} scripts. */
    PackageProgram juryProgram(String path) throws IOException {
        Map<String, ByteSource> own = filesOf(path);
        Optional<PackageProgram> unusable =
                own.isEmpty() && files.below(path + "/").isEmpty()
                        ? Optional.of(PackageProgram.missing(path, "it is not in the package"))
                        : unreadable(path);
        if (unusable.isPresent()) {
            return unusable.get();
        }
        return !files.has(path) && (own.containsKey("build") || own.containsKey("run"))
                ? PackageProgram.of(new Program.Scripted(path, own))
                : files.program(path, own, Optional.empty(), Optional.empty());
    }

    /** Returns a generator of the listed files, whose entry point is the first. */
    PackageProgram generatorOf(String name, List<String> paths) throws IOException {
        Map<String, ByteSource> own = new TreeMap<>();
        paths.forEach(path -> own.put(PackageFiles.lastPart(path), settings.withConstants(files.source(path))));
        String first = PackageFiles.lastPart(paths.get(0));
        return files.program(
                name, own, Optional.empty(), Optional.of(first.endsWith(".java") ? PackageFiles.stem(first) : first));
    }

    /** Returns a submission. Python runs on PyPy, as in the format's own tools, with which the time limits were set. */
    PackageProgram submission(String path, Optional<String> language, Optional<String> entry) throws IOException {
        Optional<PackageProgram> unreadable = unreadable(path);
        return unreadable.isPresent()
                ? unreadable.get()
                : files.onPyPy(files.program(path, filesOf(path), language, entry));
    }

    /** Returns the bytes in a program's files. */
    long sizeOf(String path) {
        return (files.has(path) ? List.of(path) : files.below(path + "/"))
                .stream()
                        .filter(KattisPrograms::isLegalSource)
                        .mapToLong(file -> files.tree.size(files.root + file))
                        .sum();
    }

    Optional<PackageProgram> unreadable(String path) {
        return files.unreadable(path, files.has(path) ? List.of(path) : files.below(path + "/"));
    }

    /** Returns the files of a program that is a file or a folder, by their names within it. */
    Map<String, ByteSource> filesOf(String path) {
        Map<String, ByteSource> own = new TreeMap<>();
        for (String file : files.has(path) ? List.of(path) : files.below(path + "/")) {
            if (isLegalSource(file)) {
                own.put(
                        file.equals(path) ? PackageFiles.lastPart(file) : file.substring(path.length() + 1),
                        settings.withConstants(files.source(file)));
            }
        }
        return own;
    }
}
