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

/**
 * A program that is started anew for each input.
 *
 * @param recipe gives its command for the limits that it must keep
 * @param home the folder that it expects to be in, of which it gets a stand-in
 * @param outOfMemory what it prints when it has reached a limit that its command sets, or an empty string
 */
record Executable(String name, Function<Limits, Command> recipe, Optional<Path> home, String outOfMemory)
        implements Build.Built {
    /** A command, and the variables to set for it. */
    record Command(List<String> words, Map<String, String> environment) {}

    @Override
    public Runner open(RunOptions options, Scratch scratch) throws IOException {
        return new ProcessRunner(this, options, scratch);
    }

    @Override
    public boolean hasMemoryLimit() {
        return Running.isMeasured() || Jvm.isJava(recipe.apply(Limits.DEFAULT).words());
    }
}
