package dev.solverkit.exec.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.program.Languages;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildCacheTest extends ProgramFixture {
    private long maxBytes = 256 * Limits.MEGABYTE;

    @BeforeEach
    void writeACompilerThatCounts() throws IOException {
        needs("gcc");
        platform = platform.allowing(List.of(folder.toString()));
        compiler("exec gcc \"$@\"");
        write("languages", "c.compiler = '" + folder + "/cc'");
        write("src/a.c", """
                #include <stdio.h>
                #include "my lib/value.h"
                #if __has_include("bonus.h")
                #include "bonus.h"
                #endif
                int main() { printf("%d", VALUE); }
                """);
        write("src/my lib/value.h", "#define VALUE 1");
    }

    @Test
    void anUnchangedProgramIsNotCompiledAndNoEditIsMissed() throws IOException {
        assertThat(run("src/a.c")).isEqualTo("1, compiled");
        Path header = write("src/my lib/value.h", "#define VALUE 1");
        assertThat(run("src/a.c")).isEqualTo("1");

        FileTime saved = Files.getLastModifiedTime(header);
        Files.setLastModifiedTime(write("src/my lib/value.h", "#define VALUE 2"), saved);
        assertThat(run("src/a.c")).isEqualTo("2, compiled");

        write("src/bonus.h", "#undef VALUE\n#define VALUE BONUS\n#ifndef BONUS\n#define BONUS 3\n#endif");
        assertThat(run("src/a.c")).isEqualTo("3, compiled");

        compiler("exec gcc -DBONUS=4 \"$@\"");
        assertThat(run("src/a.c")).isEqualTo("4, compiled");
        assertThat(run("src/a.c")).isEqualTo("4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/lib/config.h", "elsewhere/lib/config.h"})
    void aHeaderThatWasLookedForIsNoticedOnceItIsThere(String header) throws IOException {
        write("elsewhere/other.h", "");
        write("languages", "c.compiler = '" + folder + "/cc' -I../elsewhere");
        write("src/a.c", """
                #include <stdio.h>
                #if __has_include("lib/config.h")
                #define VALUE 2
                #else
                #define VALUE 1
                #endif
                int main() { printf("%d", VALUE); }
                """);
        assertThat(run("src/a.c") + "; " + run("src/a.c")).isEqualTo("1, compiled; 1");

        write(header, "");
        assertThat(run("src/a.c")).isEqualTo("2, compiled");
    }

    @Test
    void anEditDuringTheBuildIsNotMissed() throws IOException {
        compiler("gcc \"$@\" && sleep 0.05 && echo '#define VALUE 2' > 'my lib/value.h'");

        assertThat(run("src/a.c")).isEqualTo("1, compiled");
        assertThat(run("src/a.c")).isEqualTo("2, compiled");
    }

    @Test
    void theCacheIsBoundedAndADamagedBuildIsMadeAgain() throws IOException {
        run("src/a.c");
        Path kept = Folders.list(folder.resolve("cache")).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .findFirst()
                .orElseThrow();
        byte[] bytes = Files.readAllBytes(kept);
        bytes[bytes.length - 2000] ^= 1;
        Files.write(kept, bytes);
        assertThat(run("src/a.c")).isEqualTo("1, compiled");

        maxBytes = bytes.length * 5L / 4 + 2 * Files.size(Path.of(kept + Store.CHECKSUM)) + 4096;
        write("b.c", "int main() {}");
        run("b.c");
        assertThat(Folders.list(folder.resolve("cache")))
                .filteredOn(file -> file.toString().endsWith(".jar"))
                .hasSize(1)
                .doesNotContain(kept);
    }

    @Test
    void runsAtOnceShareTheCache() {
        assertThat(Stream.generate(() ->
                                CompletableFuture.supplyAsync(this::runUnchecked, work -> new Thread(work).start()))
                        .limit(4)
                        .toList())
                .allMatch(result -> result.join().startsWith("1"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo 'error writing to x.s: No space left on device' >&2; exit 1",
                "kill -9 $$",
                "case \"$*\" in *a.c*) echo 'gcc: fatal error: Killed signal terminated program cc1' >&2; exit 1; esac",
                "case \"$*\" in *a.c*) exit 4; esac",
                "exec gcc --no-such-option \"$@\"",
                "printf 'exception: Error\\n\\tat a.b(a.c:1)' >&2; exit 2"
            })
    void aFaultOfTheMachineOrTheCompilerIsNoCompileError(String script) throws IOException {
        compiler(script);

        assertThatThrownBy(() -> run("src/a.c")).isInstanceOf(NoVerdictException.class);
    }

    @Test
    void aMissingCompilerNamesWhatToInstall() throws IOException {
        write("languages", "c.compiler = absent-cc");

        assertThatThrownBy(() -> run("src/a.c"))
                .isInstanceOf(UsageException.class)
                .hasMessageContainingAll("absent-cc", "Install gcc");
    }

    private void compiler(String script) throws IOException {
        write("cc", "#!/bin/sh\n: > '" + folder + "/called'\n" + script + "\n")
                .toFile()
                .setExecutable(true);
    }

    private String runUnchecked() {
        try {
            return run("src/a.c");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String run(String file) throws IOException {
        Program program = new ProgramFinder(
                        new Languages(Optional.of(folder.resolve("languages")), platform, none -> {}), List.of())
                .at(folder + "/" + file);
        try (Scratch scratch = new Scratch();
                Runner runner = new Builder(
                                new BuildCache(Optional.of(new Store(folder.resolve("cache"), maxBytes, 0))),
                                Set.of(),
                                toolchain(),
                                scratch)
                        .build(program)
                        .orNoVerdict("it")
                        .open(RunOptions.of(Limits.HELPER), scratch)) {
            return runner.run(Content.EMPTY).output().text()
                    + (Files.deleteIfExists(folder.resolve("called")) ? ", compiled" : "");
        }
    }
}
