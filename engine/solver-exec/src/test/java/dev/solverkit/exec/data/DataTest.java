package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.NoVerdictException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataTest {
    @TempDir
    Path folder;

    @Test
    void aTailKeepsTheFirstAndLastLinesHoweverTheyArrive() {
        Random random = new Random(1);
        for (int count : List.of(0, 5, 21, 22, 900, 50_000)) {
            List<String> lines =
                    IntStream.range(0, count).mapToObj(line -> "line " + line).toList();
            byte[] bytes = String.join("\n", lines).getBytes(UTF_8);
            Tail tail = new Tail();
            for (int at = 0, step; at < bytes.length; at += step) {
                step = Math.min(bytes.length - at, 1 + random.nextInt(6000));
                tail.write(bytes, at, step);
            }

            assertThat(tail.text().lines())
                    .isEqualTo(
                            count <= 21
                                    ? lines
                                    : Stream.of(lines.subList(0, 10), List.of("..."), lines.subList(count - 10, count))
                                            .flatMap(List::stream)
                                            .toList());
        }
    }

    @Test
    void aLargeContentGoesToAFileAndADiskThatFailsIsReported() throws IOException {
        String text = "x".repeat(Content.MAX_IN_MEMORY + 1);

        assertThat(Spool.of(text, folder.resolve("large")).asFile(folder.resolve("spare")))
                .hasFileName("large")
                .hasContent(text);
        assertThatThrownBy(() -> Spool.of(text, folder.resolve("absent/large"))).isInstanceOf(IOException.class);
    }

    @Test
    void aScratchFolderRemovesThoseOfKilledRunsButNotThoseInUse() throws IOException {
        Path abandoned = Files.createDirectory(folder.resolve("solverkit-run-0-1"));
        Files.createFile(abandoned.resolve("lock"));
        Path notOurs = Files.createDirectory(folder.resolve("solverkit-run-notes"));
        Files.createSymbolicLink(
                abandoned.resolve("link"),
                Files.createFile(notOurs.resolve("kept")).getParent());

        try (Scratch first = new Scratch(folder);
                Scratch second = new Scratch(folder)) {
            assertThat(List.of(first.newFolder(), second.newFolder())).allMatch(Files::isDirectory);
        }

        assertThat(Folders.list(folder)).containsExactly(notOurs);
        assertThat(notOurs.resolve("kept")).exists();
    }

    @Test
    void aMissingTemporaryFolderIsNamedWithTheCure() {
        assertThatThrownBy(() -> new Scratch(folder.resolve("absent")))
                .isInstanceOf(NoVerdictException.class)
                .hasMessageContainingAll("absent: no such file or folder", "TMPDIR");
    }
}
