package dev.solverkit.core.program;

import dev.solverkit.core.process.Platform;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes a user's command ready to run in a stand-in for the current folder. */
final class Commands {
    private Commands() {}

    static Executable build(Program.Command command, Platform platform) throws IOException {
        List<String> words = command.words();
        String first = words.get(0);
        // A program in a folder of its own, such as .venv/bin/python, finds its libraries from where it lies.
        Optional<Path> tool = platform.find(first).filter(file -> platform.isPath(first) && isInstalled(first, file));
        List<String> rest = words.subList(1, words.size());
        List<Path> scripts = new ArrayList<>();
        for (String word : words) {
            File file = new File(word);
            if (file.isFile() && Modules.ANY.isModule(word)) {
                scripts.add(file.toPath().toRealPath());
            }
        }
        Belongings belongings = new Belongings(
                Optional.of(Belongings.currentFolder()),
                false,
                scripts,
                Optional.of(Modules.ANY),
                tool.isPresent() ? rest : words);
        return Executable.of(
                command.name(), place -> List.of(tool.map(Path::toString).orElse(first)), rest, belongings, platform);
    }

    private static boolean isInstalled(String word, Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return Path.of(word).normalize().getNameCount() > 1
                    && !Arrays.equals(in.readNBytes(2), new byte[] {'#', '!'});
        } catch (IOException e) {
            return true;
        }
    }
}
