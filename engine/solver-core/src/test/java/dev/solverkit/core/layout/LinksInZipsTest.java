package dev.solverkit.core.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinksInZipsTest extends JudgingFixture {
    @ParameterizedTest
    @ValueSource(strings = {"-q", "-fz"})
    void aZipWithLinksReadsAsItsFolderAndALinkOutOfItIsAJudgingError(String format) throws Exception {
        needs("zip");
        write("secret", "outside");
        write("data/a/1.in", "in");
        write("data/a/1.out", "out");
        write("data/3.out", "");
        Map<String, String> links = Map.of(
                "2.in", "b/1.in", "2.out", "./a/../a/1.out", "b", "a", "a/up", "..", "3.in", "../secret", "4", "4");
        for (Map.Entry<String, String> link : links.entrySet()) {
            Files.createSymbolicLink(folder.resolve("data/" + link.getKey()), Path.of(link.getValue()));
        }
        new ProcessBuilder("zip", "-qry", format, "../a.zip", ".")
                .directory(folder.resolve("data").toFile())
                .start()
                .waitFor();
        TestData data = new TestData(folder);

        assertThat(data.pairs(folder.resolve("a.zip"))).containsExactly("in > out", "JE", "JE", "in > out", "in > out");
    }
}
