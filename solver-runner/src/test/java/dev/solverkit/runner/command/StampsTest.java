package dev.solverkit.runner.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.program.Languages;
import dev.solverkit.core.program.ProgramFinder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StampsTest {
    @Test
    void whatARunWritesBesideASourceIsNotWatched(@TempDir Path folder) throws IOException {
        Path source = Files.createFile(folder.resolve("sol.cpp"));
        Path report = Files.createFile(folder.resolve("report.xml"));
        Files.createFile(folder.resolve("sol.cpp~"));
        try (Scratch scratch = new Scratch(folder)) {
            Files.createFile(scratch.newFolder().resolve("copy.cpp"));

            assertThat(new ProgramFinder(new Languages(), List.of()).sourcesAround(source))
                    .containsExactly(source);
            assertThat(Stamps.of(List.of(folder, folder.resolve("absent")), List.of(report)))
                    .containsOnlyKeys(source);
            assertThat(Stamps.of(List.of(source), List.of(folder))).containsOnlyKeys(source);
        }
    }
}
