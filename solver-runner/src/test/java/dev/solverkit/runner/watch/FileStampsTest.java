package dev.solverkit.runner.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileStampsTest {
    @Test
    void whatARunWritesBesideASourceIsNotWatched(@TempDir Path folder) throws IOException {
        Path source = Files.createFile(folder.resolve("sol.cpp"));
        Path report = Files.createFile(folder.resolve("report.xml"));
        Files.createFile(folder.resolve("sol.cpp~"));
        try (Scratch scratch = new Scratch(folder)) {
            Files.createFile(scratch.newFolder().resolve("copy.cpp"));

            assertThat(new ProgramFinder(Toolchain.on(Platform.current()).languages(), List.of()).sourcesAround(source))
                    .containsExactly(source);
            assertThat(FileStamps.of(List.of(folder, folder.resolve("absent")), List.of(report)))
                    .containsOnlyKeys(source);
            assertThat(FileStamps.of(List.of(source), List.of(folder))).containsOnlyKeys(source);
        }
    }
}
