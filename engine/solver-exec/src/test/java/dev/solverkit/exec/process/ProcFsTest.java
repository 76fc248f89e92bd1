package dev.solverkit.exec.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcFsTest {
    @ParameterizedTest
    @CsvSource({"12, 00:00 0, 9000", "64, fe:00 5312 /jdk/lib/server/classes.jsa, 0", "40000, 00:00 0, 0"})
    void aStackIsPlainMemoryAboveASmallGuard(int guardKilobytes, String file, long stackKilobytes) {
        String regions = """
                1000-4000 ---p 00000000 00:00 0
                Size:  %d kB
                Anonymous:  0 kB
                VmFlags: mr mw me
                4000-9000 rw-p 00000000 %s
                Size:  262132 kB
                Anonymous:  9000 kB
                VmFlags: rd wr mr mw me
                """.formatted(guardKilobytes, file);

        assertThat(ProcFs.threadStackBytes(regions)).isEqualTo(stackKilobytes * 1024);
    }
}
