package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.data.Folders;
import dev.solverkit.core.data.Tail;
import dev.solverkit.core.process.Launch;
import dev.solverkit.core.process.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Builds a program that has its own scripts, {@code build} and {@code run}. The result may name its own folder, so it is not cached. */
final class Scripts {
    private Scripts() {}

    /** Takes a copy of its folder, in which it then lies. */
    static Build build(String name, Path folder) throws IOException {
        // A zip need not say which files are executable.
        Folders.list(folder).forEach(file -> file.toFile().setExecutable(true));
        if (Files.exists(folder.resolve("build"))) {
            Tail words = new Tail();
            Launch launch = new Launch(
                    List.of("./build"),
                    folder,
                    Variables.with(Map.of()),
                    Launch.NO_INPUT,
                    Limits.DEFAULT.memoryBytes());
            if (Running.start(launch, words, words)
                            .finish(usage -> usage.breach(Compilation.LIMITS).isPresent())
                            .exitCode()
                    != 0) {
                return new Build.CompileError(name + " does not build", words.text());
            }
        }
        return Files.isExecutable(folder.resolve("run"))
                ? Executable.of(name, List.of(folder.resolve("run").toString()), List.of(), Optional.of(folder))
                : new Build.CompileError(name + " has no executable file run, even after its build", "");
    }
}
