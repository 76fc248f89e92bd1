package dev.solverkit.exec.program;

import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.process.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Builds a program that has its own scripts, {@code build} and {@code run}. The result may name its own folder, so it is not cached. */
final class Scripts {
    private Scripts() {}

    /** Takes a copy of its folder, in which it then lies. */
    static Build build(String name, Path folder, Platform platform, Scratch scratch) throws IOException {
        // A zip need not say which files are executable.
        Folders.list(folder).forEach(file -> file.toFile().setExecutable(true));
        if (Files.exists(folder.resolve("build"))) {
            Tail words = new Tail();
            if (BuildStep.ofScript(platform, folder, scratch)
                            .run(List.of("./build"), words, words)
                            .exitCode()
                    != 0) {
                return new Build.CompileError(
                        name + " does not build", words.text() + Obstacles.ofBuild(words.text(), platform));
            }
        }
        return Files.isExecutable(folder.resolve("run"))
                ? Executable.of(
                        name,
                        place -> List.of(place.apply(folder.resolve("run")).toString()),
                        List.of(),
                        new Belongings(
                                Optional.of(folder), true, List.of(folder.resolve("run")), Optional.empty(), List.of()),
                        platform)
                : new Build.CompileError(name + " has no executable file run, even after its build", "");
    }
}
