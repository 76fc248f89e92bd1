package dev.solverkit.exec.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Workshop;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
        assertThat(header(INCLUDE, List.of("g++", "-include", "own.h"))).isEmpty();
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
        List<String> flags = List.of("g++", "-isystem" + folder.resolve("system"));
        PrecompiledHeader header = header(
                        INCLUDE + "int main() { return answer(); }",
                        Stream.concat(flags.stream(), Stream.of("-x", "c++-header"))
                                .toList())
                .orElseThrow();
        assertThat(header.flag()).isEmpty();

        header.startIfMissing();
        while (header.flag().isEmpty()) {
            Thread.sleep(20);
        }

        Files.writeString(real, "#error it is read again");
        assertThat(new ProcessBuilder(flags.get(0), flags.get(1), header.flag().get(), "-fsyntax-only", "sol.cpp")
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
    }

    private Optional<PrecompiledHeader> header(String source, List<String> command) throws IOException {
        needs("g++");
        assumeTrue(platform.os() == Platform.Os.LINUX);
        Toolchain toolchain = new Toolchain(
                platform,
                Optional.of(
                        Files.createDirectories(Folders.cache().orElseThrow().resolve("precompiling"))),
                Advisor.SILENT,
                languages -> {});
        toolchain.allowWorkAhead();
        return PrecompiledHeader.of(write("sol.cpp", source), command, cpp(), toolchain);
    }

    private Language cpp() {
        return toolchain().languages().withId("cpp").orElseThrow();
    }
}
