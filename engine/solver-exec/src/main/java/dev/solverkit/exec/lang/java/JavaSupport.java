package dev.solverkit.exec.lang.java;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.JavaClasses;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.lang.LanguageSupport;
import dev.solverkit.exec.lang.RunCommand;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Variation;
import dev.solverkit.exec.warm.WarmHost;
import dev.solverkit.inputs.choice.DrawnRandom;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Supplies random numbers and a warm JVM to a Java program, whatever options the user has put in its command. */
public final class JavaSupport implements LanguageSupport {
    private static final Set<String> CLASS_PATH = Set.of("-cp", "-classpath", "--class-path");
    private static final List<String> PLAIN_END = List.of("{out}", "{class}");

    /** Only quick runs count in a warm JVM, and the optimising JIT would take longer than they do. */
    private static final String QUICK_JIT = "-XX:TieredStopAtLevel=1";

    /** The command must have a class path, to which {@link DrawnRandom} can be added. */
    @Override
    public boolean canSupplyRandomness(Language language) {
        return classPathAt(language.words("run")) > 0;
    }

    @Override
    public void supplyRandomness(Path out) throws IOException {
        new JavaClasses(out).supplyRandomness();
    }

    @Override
    public List<String> withRandomness(RunCommand command, Scratch scratch) {
        List<String> words = command.words();
        List<String> longer = new ArrayList<>(words);
        int at = classPathAt(words);
        longer.set(at, words.get(at) + File.pathSeparator + OwnJars.classPathOfWorker());
        return longer;
    }

    /** Returns a warm JVM with the command's options, if the command is our own JVM with only the program's classes. */
    @Override
    public Optional<WarmHost> host(RunCommand command, Platform platform, Scratch scratch) throws IOException {
        List<String> words = command.words();
        List<String> template = command.language().words("run");
        if (!template.get(0).equals("{java}")
                || !template.subList(classPathAt(template), template.size()).equals(PLAIN_END)
                || !Variation.inClasses(command.out()).isEmpty()) {
            return Optional.empty();
        }
        List<String> options = new ArrayList<>(words.subList(1, classPathAt(words) - 1));
        options.add(QUICK_JIT);
        return Optional.of(WarmHost.jvm(words.get(words.size() - 1), command.out(), options));
    }

    /** Returns the index of the class path in a command, or 0 if there is none. */
    private static int classPathAt(List<String> words) {
        return IntStream.range(1, words.size())
                .filter(at -> CLASS_PATH.contains(words.get(at - 1)))
                .findFirst()
                .orElse(0);
    }
}
