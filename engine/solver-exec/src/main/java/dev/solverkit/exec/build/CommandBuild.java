package dev.solverkit.exec.build;

import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.exec.workspace.FileKind;
import dev.solverkit.exec.workspace.Modules;
import dev.solverkit.exec.workspace.ProgramFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a user's jar or command ready to run. Neither needs compiling. */
final class CommandBuild {
    private CommandBuild() {}

    static Executable build(Program.Jar jar, Toolchain toolchain) throws IOException {
        List<String> words =
                List.of(Jvm.JAVA, "-jar", jar.path().toAbsolutePath().toString());
        ProgramFiles files = new ProgramFiles(
                ProgramFiles.startFor(jar.arguments()), false, List.of(), Optional.empty(), jar.arguments());
        return Executable.of(jar.name(), copyOf -> words, jar.arguments(), files, toolchain);
    }

    /**
     * The command starts in a private copy of the current folder. Each script that it names, by whatever path, also
     * runs from a copy.
     */
    static Executable build(Program.Command command, Toolchain toolchain) throws IOException {
        Platform platform = toolchain.platform();
        List<String> words = new ArrayList<>(command.words());
        platform.find(words.get(0))
                .filter(file -> platform.isPath(words.get(0)) && FileKind.isInstalledTool(file))
                .ifPresent(tool -> words.set(0, tool.toString()));
        Map<String, Path> scripts = new LinkedHashMap<>();
        int end = 1;
        for (int index = 0; index < words.size() && !words.get(index).contains(Executable.PLACEHOLDER); index++) {
            String word = words.get(index);
            if (Modules.ANY.isModule(word) && new File(word).isFile() && (index > 0 || platform.isPath(word))) {
                scripts.put(word, Path.of(word).toRealPath());
                end = index + 1;
            }
        }
        List<String> start = words.subList(0, end);
        return Executable.of(
                command.name(),
                copyOf -> start.stream()
                        .map(word -> scripts.containsKey(word)
                                ? copyOf.apply(scripts.get(word)).toString()
                                : word)
                        .toList(),
                words.subList(end, words.size()),
                new ProgramFiles(
                        Optional.of(ProgramFiles.currentFolder()),
                        false,
                        List.copyOf(scripts.values()),
                        Optional.of(Modules.ANY),
                        words),
                toolchain);
    }
}
