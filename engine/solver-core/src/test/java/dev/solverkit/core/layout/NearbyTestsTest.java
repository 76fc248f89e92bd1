package dev.solverkit.core.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.program.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class NearbyTestsTest extends JudgingFixture {
    @Test
    void aSourceInALanguageOfTheUsersOwnHasItsSamples() throws IOException {
        Path file = write("own/languages.properties", "lua.endings = .lua\nlua.run = lua {source}\n");
        NearbyTests beside = new NearbyTests(new Languages(Optional.of(file), platform, none -> {}));
        for (String name :
                List.of("a.lua", "a1.in", "a1.out", "b.lua", "b1.in", "b1.out", "c.py", "7.lua", "1.in", "1.out")) {
            write(name, "1");
        }

        assertThat(beside.of(folder.resolve("a.lua"))).contains(folder.resolve("a.lua"));
        assertThat(beside.read(folder.resolve("a.lua")).cases())
                .map(TestCase::name)
                .containsExactly("a1");
        assertThat(beside.read(folder.resolve("c.py")).cases())
                .map(TestCase::name)
                .containsExactly("1");
    }

    @Test
    void ofSeveralCphFilesOnlyThatWithTheHashOfTheSourcesPathCounts() throws Exception {
        Path source = write("a.py", "");
        byte[] hash = MessageDigest.getInstance("MD5").digest(source.toString().getBytes(UTF_8));
        Path own = write(".cph/.a.py_" + HexFormat.of().formatHex(hash) + ".prob", "");
        Path moved = write(".cph/.a.py_" + "0".repeat(32) + ".prob", "");
        Path newest = write(".cph/.a.py_" + "f".repeat(32) + ".prob", "");

        assertThat(NearbyTests.ofCph(folder.resolve("./a.py")).map(Path::normalize))
                .contains(own);
        Files.delete(own);
        assertThat(NearbyTests.ofCph(source)).isEmpty();
        Files.delete(newest);
        assertThat(NearbyTests.ofCph(source)).contains(moved);
    }
}
