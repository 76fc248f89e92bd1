package dev.solverkit.exec.build;

import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.exec.workspace.Belongings;
import dev.solverkit.exec.workspace.Obstacles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Builds a program that has its own scripts, {@code build} and {@code run}. The result may name its own folder, so it is not cached. */
final class Scripts {
    private Scripts() {}

    /** Takes a copy of its folder, in which it then lies. */
    static Build build(String name, Path folder, Toolchain toolchain, Scratch scratch) throws IOException {
        // A zip need not say which files are executable.
        Folders.list(folder).forEach(file -> file.toFile().setExecutable(true));
        if (Files.exists(folder.resolve("build"))) {
            Tail words = new Tail();
            if (BuildStep.ofScript(toolchain.platform(), folder, scratch)
                            .run(List.of("./build"), words, words)
                            .exitCode()
                    != 0) {
                return new CompileError(
                        name, name + " does not build", words.text() + Obstacles.ofBuild(words.text(), toolchain));
            }
        }
        return Files.isExecutable(folder.resolve("run"))
                ? Executable.of(
                        name,
                        place -> List.of(place.apply(folder.resolve("run")).toString()),
                        List.of(),
                        new Belongings(
                                Optional.of(folder), true, List.of(folder.resolve("run")), Optional.empty(), List.of()),
                        toolchain)
                : new CompileError(name, name + " has no executable file run, even after its build", "");
    }
}
