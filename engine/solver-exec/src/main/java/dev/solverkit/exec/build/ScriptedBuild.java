package dev.solverkit.exec.build;

import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.exec.workspace.ConfinementHints;
import dev.solverkit.exec.workspace.ProgramFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Builds a program that has its own {@code build} and {@code run} scripts. The result may contain the path of its
 * folder, so it is not cached.
 */
final class ScriptedBuild {
    private ScriptedBuild() {}

    static Build build(Program.Scripted program, Toolchain toolchain, Scratch scratch) throws IOException {
        String name = program.name();
        Path folder = SourceTree.copyProgram(name, program.files(), scratch);
        // A zip need not say which files are executable.
        Folders.list(folder).forEach(file -> file.toFile().setExecutable(true));
        if (Files.exists(folder.resolve("build"))) {
            Tail messages = new Tail();
            if (BuildStep.ofScript(toolchain.platform(), folder, scratch)
                            .run(List.of("./build"), messages, messages)
                            .exitCode()
                    != 0) {
                return new CompileError(
                        name, name + " does not build", ConfinementHints.addToBuildErrors(messages.text(), toolchain));
            }
        }
        return Files.isExecutable(folder.resolve("run"))
                ? Executable.of(
                        name,
                        copyOf -> List.of(copyOf.apply(folder.resolve("run")).toString()),
                        List.of(),
                        new ProgramFiles(
                                Optional.of(folder), true, List.of(folder.resolve("run")), Optional.empty(), List.of()),
                        toolchain)
                : new CompileError(name, name + " has no executable file run, even after its build", "");
    }
}
