package dev.solverkit.exec.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Limits;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrecompiledHeaderTest extends ProgramFixture {
    private static final List<String> COMMAND = List.of("g++", "-w", "-x", "c++-header");
    private static final String INCLUDE = "#include <bits/stdc++.h>\n";

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            ''                          ~ true
            /* a */ // b\\n             ~ true
            '#define int long long\\n'  ~ false
            '#pragma GCC optimize(3)\\n' ~ false
            /* a */ int x; /* b */\\n   ~ false
            // a \\\\n                  ~ false
            """)
    void itIsOnlyForASourceThatStartsWithTheHeader(String before, boolean applies) throws IOException {
        assertThat(header(before.replace("\\n", "\n") + INCLUDE, COMMAND).isPresent())
                .isEqualTo(applies);
    }

    @Test
    void otherFlagsGetAnotherAndALibraryStartsNone() throws IOException {
        PrecompiledHeader plain = header(INCLUDE, COMMAND).orElseThrow();

        assertThat(header(INCLUDE, List.of("g++", "-DLOCAL")).orElseThrow().folder())
                .isNotEqualTo(plain.folder());
        write("own/bits/stdc++.h", "");
        for (String word : List.of("--include=own.h", "grader.cpp", "-isystem/x", "-I" + folder.resolve("own"))) {
            assertThat(header(INCLUDE, List.of("g++", word))).as(word).isEmpty();
        }

        assertThat(PrecompiledHeader.of(folder.resolve("sol.cpp"), COMMAND, cpp(), toolchain()))
                .isEmpty();
    }

    /** A header of its own stands in for GCC's, which takes seconds. */
    @Test
    @Timeout(120)
    void itIsMadeInTheBackgroundAndThenUsed() throws Exception {
        Path real = write("system/bits/stdc++.h", "inline int answer() { return 0; }");
        Path compiler = write("bin/g++", "#!/bin/sh\nexec g++ -isystem '" + folder.resolve("system") + "' \"$@\"\n");
        compiler.toFile().setExecutable(true);
        Language language = cpp().with("compiler", List.of(compiler.toString(), "{static}"));
        PrecompiledHeader header = header(
                        INCLUDE + "int main() { return answer(); }",
                        language.command("precompile", Map.of("static", List.of())))
                .orElseThrow();
        assertThat(header.isReady()).isFalse();
        assertThat(run(language)).isZero();
        awaitReady(header);
        Files.writeString(real, "#error it is read again");

        assertThat(run(language)).isZero();
    }

    @Test
    @Timeout(120)
    void neitherAnImportNorDamageGivesAWrongResult() throws Exception {
        write("system/bits/stdc++.h", "inline int answer() { return 0; }");
        Path compiler = write("bin/g++", "#!/bin/sh\nexec g++ -isystem '" + folder.resolve("system") + "' \"$@\"\n");
        compiler.toFile().setExecutable(true);
        Language language = cpp().with("compiler", List.of(compiler.toString()));
        PrecompiledHeader header = header(
                        INCLUDE + "#import \"own.h\"\nint main() { return answer() + OWN; }",
                        language.command("precompile", Map.of()))
                .orElseThrow();
        header.start();
        Path compiled = header.folder().resolve("bits/stdc++.h.gch");

        for (int edit = 1; edit <= 4; edit++) {
            awaitReady(header);
            byte[] bytes = Files.readAllBytes(compiled);
            if (edit == 3) {
                Files.write(compiled, Arrays.copyOf(bytes, bytes.length / 2));
            } else if (edit == 4) {
                Arrays.fill(bytes, bytes.length / 4, bytes.length / 2, (byte) 0);
                Files.write(compiled, bytes);
            }
            write("own.h", "#define OWN " + edit);
            assertThat(run(language)).isEqualTo(edit);
        }
        awaitReady(header);
    }

    private static void awaitReady(PrecompiledHeader header) throws InterruptedException {
        while (!header.isReady()) {
            Thread.sleep(20);
        }
    }

    /** Returns the exit code of sol.cpp. */
    private int run(Language language) throws IOException {
        Program source = Program.Source.at("sol.cpp", folder.resolve("sol.cpp"), language);
        try (Scratch scratch = new Scratch();
                Runner runner = new Builder(workingAhead(), scratch)
                        .build(source)
                        .orNoVerdict("the source")
                        .open(RunOptions.of(Limits.HELPER), scratch)) {
            return runner.run(Content.EMPTY).exitCode();
        }
    }

    private Optional<PrecompiledHeader> header(String source, List<String> command) throws IOException {
        needs("g++");
        assumeTrue(platform.os() == Platform.Os.LINUX);
        return PrecompiledHeader.of(write("sol.cpp", source), command, cpp(), workingAhead());
    }

    private Toolchain workingAhead() throws IOException {
        Toolchain toolchain = new Toolchain(
                platform,
                Optional.of(
                        Files.createDirectories(Folders.cache().orElseThrow().resolve("precompiling"))),
                Advisor.SILENT,
                languages -> {});
        toolchain.allowWorkAhead();
        return toolchain;
    }

    private Language cpp() {
        return toolchain().languages().withId("cpp").orElseThrow();
    }
}
