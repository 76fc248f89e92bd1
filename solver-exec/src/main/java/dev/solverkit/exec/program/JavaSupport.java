package dev.solverkit.exec.program;

import dev.solverkit.inputs.choice.DrawnRandom;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What SolverKit adds to the command that runs a Java program, whatever options its user has put there. */
final class JavaSupport {
    private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
    private static final List<String> PLAIN_END = List.of("{out}", "{class}");

    /** Only quick runs count in a warm JVM, and compiling them well would take longer than they do. */
    private static final String QUICK_JIT = "-XX:TieredStopAtLevel=1";

    private JavaSupport() {}

    /** Tells whether the command has a class path, to which {@link DrawnRandom} can be added. */
    static boolean canSupplyRandomness(Language language) {
        return language.text("support").equals("java") && classPathAt(language.words("run")) > 0;
    }

    static List<String> withRandomness(List<String> command) {
        List<String> longer = new ArrayList<>(command);
        int at = classPathAt(command);
        longer.set(at, command.get(at) + File.pathSeparator + OwnJars.classPathOfWorker());
        return longer;
    }

    /** Returns a warm JVM with the command's options, if the command is our own JVM on the classes alone. */
    static Optional<FastPath.Host> host(Language language, List<String> command, Path classes) {
        List<String> run = language.words("run");
        if (!run.get(0).equals("{java}")
                || !run.subList(classPathAt(run), run.size()).equals(PLAIN_END)) {
            return Optional.empty();
        }
        List<String> options = new ArrayList<>(command.subList(1, classPathAt(command) - 1));
        options.add(QUICK_JIT);
        return Optional.of(new FastPath.Host(
                Warm.Kind.NEW_LOADER,
                Jvm.worker(command.get(command.size() - 1), List.of(classes), options, List.of())));
    }

    /** Returns 0 if it has none. */
    private static int classPathAt(List<String> command) {
        return IntStream.range(1, command.size())
                .filter(at -> CLASS_PATH.contains(command.get(at - 1)))
                .findFirst()
                .orElse(0);
    }
}
