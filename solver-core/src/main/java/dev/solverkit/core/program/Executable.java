package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.process.Running;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A program that is started anew for each input.
 *
 * @param recipe gives its command for the limits that it must keep
 * @param arguments those that its user gave it
 * @param home the folder that it expects to be in, of which it gets a stand-in
 * @param outOfMemory what it prints when it has reached a limit that its command sets, or an empty string
 * @param server gives the command of its {@link FastPath}, if it has one
 */
record Executable(
        String name,
        Function<Limits, Command> recipe,
        List<String> arguments,
        Optional<Path> home,
        String outOfMemory,
        Optional<WorkerProcess.Starter> server)
        implements Build.Built {
    /** Where a run's one argument goes, if not at the end. */
    private static final String PLACEHOLDER = "{seed}";

    /** A command, and the variables to set for it. */
    record Command(List<String> words, Map<String, String> environment) {}

    static Executable of(String name, List<String> words, List<String> arguments, Optional<Path> home) {
        return new Executable(name, limits -> new Command(words, Map.of()), arguments, home, "", Optional.empty());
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
    public boolean hasMemoryLimit() {
        return Running.isMeasured() || Jvm.isJava(recipe.apply(Limits.DEFAULT).words());
    }
}
