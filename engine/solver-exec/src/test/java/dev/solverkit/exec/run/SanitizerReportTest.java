package dev.solverkit.exec.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SanitizerReportTest {
    /** A tilde ends a line. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        an overflow            | /x/a.cpp:3:9: runtime error: signed integer overflow: 7 * 9 cannot be represented in type 'int'~ | a.cpp:3: signed integer overflow: 7 * 9
        a fault in the library | /usr/include/v.h:1:2: runtime error: null pointer~  #0 0x1 in f /usr/include/v.h:1~  #1 0x2 in main /x/a.cpp:8:3~ | a.cpp:8: null pointer
        an index out of range  | ==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6~  #0 0x1 in main /x/a.c:5~ | a.c:5: heap-buffer-overflow
        a wild pointer         | ==7==ERROR: AddressSanitizer: SEGV on unknown address 0x0~ | access to a bad address
        a failed assertion     | a: a.c:4: main: Assertion 'n > 0' failed.~==7==ERROR: AddressSanitizer: ABRT on unknown address~ | Assertion 'n > 0' failed
        debugging output       | n = 5~ERROR: no path~ |
        """)
    void theFirstReportIsSummedUpInOneLine(String input, String errors, String summary) throws IOException {
        assertThat(read(errors).summary()).isEqualTo(Optional.ofNullable(summary));
    }

    @Test
    void oneBugHasOneCauseWhateverItsValues() throws IOException {
        assertThat(read("a.c:3:9: runtime error: index 5 out of bounds~").cause())
                .isEqualTo(
                        read("a.c:3:9: runtime error: index -1 out of bounds~").cause())
                .isNotEqualTo(
                        read("a.c:4:9: runtime error: index 5 out of bounds~").cause());
    }

    private static SanitizerReport read(String errors) throws IOException {
        SanitizerReport report = new SanitizerReport(OutputStream.nullOutputStream());
        report.write(errors.replace('~', '\n').getBytes(UTF_8));
        return report;
    }
}
