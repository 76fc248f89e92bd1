package dev.solverkit.exec.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Workshop;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrecompiledHeaderTest extends Workshop {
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
        assertThat(plain.isOnlyInclude()).isTrue();
        assertThat(header(INCLUDE + "#include \"own.h\"", COMMAND).orElseThrow().isOnlyInclude())
                .isFalse();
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
        Language language = cpp().with("compiler", List.of(compiler.toString()));
        PrecompiledHeader header = header(
                        INCLUDE + "int main() { return answer(); }", language.command("precompile", Map.of()))
                .orElseThrow();
        assertThat(header.flag()).isEmpty();

        header.startIfMissing();
        while (header.flag().isEmpty()) {
            Thread.sleep(20);
        }

        Files.writeString(real, "#error it is read again");
        try (Scratch scratch = new Scratch()) {
            assertThat(new Builder(workingAhead(), scratch)
                            .build(new Program.Source(
                                    "sol.cpp", folder.resolve("sol.cpp"), language, List.of(), List.of())))
                    .isInstanceOf(Build.Built.class);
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
