package dev.solverkit.exec.run;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.process.Access;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.warm.WarmHost;
import dev.solverkit.exec.workspace.Belongings;
import dev.solverkit.exec.workspace.ToolCaches;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A program that is started anew for each input.
 *
 * @param arguments those that its user gave it
 * @param isOpaque whether it is a command or a script, which may call a compiler
 * @param outOfMemory what it prints when it has reached a limit that its command sets, or an empty string
 */
public record Executable(
        String name,
        Starting starting,
        List<String> arguments,
        Belongings belongings,
        boolean isOpaque,
        String outOfMemory,
        Toolchain toolchain)
        implements Build.Built {

    /** Where a run's one argument goes, if not at the end. */
    public static final String PLACEHOLDER = "{seed}";

    /** A command, the variables to set for it, and what starts its warm process, if it has one. */
    public record Command(List<String> words, Map<String, String> environment, Warming warming) {}

    /** Finding out may take reading all of a program's classes, so it waits until a runner asks. */
    public interface Warming {
        Optional<WarmHost> host() throws IOException;
    }

    public interface Starting {
        /** Takes the limits that the program must keep, and where it finds each of its user's files. */
        Command command(Limits limits, UnaryOperator<Path> place) throws IOException;

        /** Does as {@link Build.Built#identity} says. */
        default Optional<Identity> identity() throws IOException {
            return Optional.empty();
        }
    }

    /** Makes one of a command, a script or a jar. */
    public static Executable of(
            String name,
            Function<UnaryOperator<Path>, List<String>> words,
            List<String> arguments,
            Belongings belongings,
            Toolchain toolchain) {
        Starting starting = (limits, place) -> new Command(words.apply(place), Map.of(), Optional::empty);
        return new Executable(name, starting, arguments, belongings, true, "", toolchain);
    }

    /** Returns it with other arguments of its own. */
    public Executable with(List<String> others) {
        return new Executable(name, starting, others, belongings, isOpaque, outOfMemory, toolchain);
    }

    Platform platform() {
        return toolchain.platform();
    }

    /** Returns its own arguments together with those of one run. */
    List<String> argumentsWith(List<String> given) {
        return given.size() == 1 && arguments.stream().anyMatch(word -> word.contains(PLACEHOLDER))
                ? arguments.stream()
                        .map(word -> word.replace(PLACEHOLDER, given.get(0)))
                        .toList()
                : Stream.concat(arguments.stream(), given.stream()).toList();
    }

    @Override
    public Runner open(RunOptions options, Scratch scratch) throws IOException {
        return new ProcessRunner(this, options, scratch);
    }

    @Override
    public Optional<Identity> identity() throws IOException {
        return starting.identity().flatMap(own -> own.with(arguments));
    }

    @Override
    public boolean hasMemoryLimit() throws IOException {
        return platform().processes().isMeasured() || Jvm.isJava(words());
    }

    /** Returns what it reads and writes besides its own folder. */
    Access access() throws IOException {
        List<Path> named = new ArrayList<>(OwnJars.ofWorker());
        List<String> words = words();
        Stream.concat(words.stream(), arguments.stream())
                .flatMap(word -> Stream.concat(Stream.of(word), Stream.of(word.split("[\\s'\"=:;]+"))))
                .map(File::new)
                .filter(file -> file.isAbsolute() && file.exists())
                .forEach(file -> named.add(file.toPath()));
        platform().find(words.get(0)).ifPresent(named::add);
        return new Access(isOpaque ? ToolCaches.known(platform()) : List.of(), Set.of(), named, false);
    }

    /** Returns the command that starts it, without its arguments. */
    public List<String> words() throws IOException {
        return starting.command(Limits.DEFAULT, UnaryOperator.identity()).words();
    }
}
