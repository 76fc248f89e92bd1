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
import dev.solverkit.exec.workspace.ProgramFiles;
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
 * A built program that is started as a new process for each input.
 *
 * @param arguments the arguments that the user gave with the program
 */
public record Executable(
        String name, Launcher launcher, List<String> arguments, ProgramFiles files, Toolchain toolchain)
        implements Build.Built {

    /** Marks the place in the user's arguments for a run's one argument, which otherwise goes at the end. */
    public static final String PLACEHOLDER = "{seed}";

    /** A command, the variables to set for it, and a way to find its warm process. */
    public record Command(List<String> words, Map<String, String> environment, WarmHostLookup warmHost) {}

    /** Finds a program's warm process. That may mean reading all its classes, so it waits until a runner asks. */
    public interface WarmHostLookup {
        Optional<WarmHost> host() throws IOException;
    }

    /** Gives the command that starts a program. */
    public interface Launcher {
        /**
         * Returns the command for the given limits. The function gives the path of the program's copy of a user's file.
         */
        Command command(Limits limits, UnaryOperator<Path> copyOf) throws IOException;

        /** Tells whether it is a command, a script or a jar, which may start anything, such as a compiler or a JVM. */
        default boolean isOpaque() {
            return true;
        }

        /** Returns what the runtime prints on reaching a memory limit that its command has set. */
        default Optional<String> outOfMemoryMessage() {
            return Optional.empty();
        }

        /** See {@link Build.Built#identity}. */
        default Optional<Identity> identity() throws IOException {
            return Optional.empty();
        }
    }

    /** Returns the executable for a command, a script or a jar. */
    public static Executable of(
            String name,
            Function<UnaryOperator<Path>, List<String>> words,
            List<String> arguments,
            ProgramFiles files,
            Toolchain toolchain) {
        Launcher launcher = (limits, copyOf) -> new Command(words.apply(copyOf), Map.of(), Optional::empty);
        return new Executable(name, launcher, arguments, files, toolchain);
    }

    /** Returns a copy in which these replace the user's arguments. */
    public Executable with(List<String> others) {
        return new Executable(name, launcher, others, files, toolchain);
    }

    Platform platform() {
        return toolchain.platform();
    }

    /** Returns the user's arguments together with those of one run. */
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
        return launcher.identity().flatMap(own -> own.with(arguments));
    }

    @Override
    public boolean hasMemoryLimit() throws IOException {
        return platform().processes().isMeasured() || Jvm.isJava(words());
    }

    /** Returns what the program may read and write outside its own folder. */
    Access access() throws IOException {
        List<Path> named = new ArrayList<>(OwnJars.ofWorker());
        List<String> words = words();
        Stream.concat(words.stream(), arguments.stream())
                .flatMap(word -> Stream.concat(Stream.of(word), Stream.of(word.split("[\\s'\"=:;]+"))))
                .map(File::new)
                .filter(file -> file.isAbsolute() && file.exists())
                .forEach(file -> named.add(file.toPath()));
        platform().find(words.get(0)).ifPresent(named::add);
        return new Access(launcher.isOpaque() ? ToolCaches.known(platform()) : List.of(), Set.of(), named, false);
    }

    /** Returns the command that starts the program, without its arguments. */
    public List<String> words() throws IOException {
        return launcher.command(Limits.DEFAULT, UnaryOperator.identity()).words();
    }
}
