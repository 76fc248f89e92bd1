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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({
        "a1.in a1.out b1.in b1.out, true, true",
        "a1.in a1.out 1.in 1.out, true, false",
        "a1.in b1.in b1.out, false, false",
        "ab.in ab.out b1.in b1.out, false, false",
        "a.in a.out b.in b.out tests/1.in, false, false"
    })
    void sourcesSolveDifferentProblemsOnlyIfEachIsJudgedOnAnswersOfItsOwn(
            String files, boolean hasNamedSamples, boolean areSeveralProblems) throws IOException {
        List<Path> sources = List.of(write("a.cpp", ""), write("b.cpp", ""));
        for (String name : files.split(" ", -1)) {
            write(name, "1");
        }
        NearbyTests beside = new NearbyTests(toolchain().languages());

        assertThat(beside.hasNamedSamples(sources.get(0))).isEqualTo(hasNamedSamples);
        assertThat(beside.areOfSeveralProblems(sources)).isEqualTo(areSeveralProblems);
        assertThat(beside.isAmongSeveralProblems(sources.get(0))).isEqualTo(areSeveralProblems);
    }

    @Test
    void sourcesWithOneNameInTwoLanguagesSolveOneProblem() throws IOException {
        List<Path> sources = List.of(write("a.cpp", ""), write("a.py", ""));
        write("a1.in", "1");
        write("a1.out", "1");
        NearbyTests beside = new NearbyTests(toolchain().languages());

        assertThat(beside.areOfSeveralProblems(sources)).isFalse();
        assertThat(beside.isAmongSeveralProblems(sources.get(0))).isFalse();
    }

    @Test
    void theCphFilesOfTwoSourcesAreTwoProblems() throws IOException {
        List<Path> sources = List.of(write("a.py", ""), write("b.py", ""));
        NearbyTests beside = new NearbyTests(toolchain().languages());

        write(".cph/.a.py_" + "0".repeat(32) + ".prob", "");
        assertThat(beside.isAmongSeveralProblems(sources.get(0))).isFalse();
        write(".cph/.b.py_" + "0".repeat(32) + ".prob", "");
        assertThat(beside.isAmongSeveralProblems(sources.get(0))).isTrue();
        assertThat(beside.areOfSeveralProblems(sources)).isTrue();
    }
}
