package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.KitFixture;
import dev.solverkit.core.stress.StressReport;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SanitizerCheckTest extends KitFixture {
    private static final String SUM = """
            #include <stdio.h>
            int a[%d], room[999];
            int main() {
                int n, sum = 0;
                scanf("%%d", &n);
                for (int i = 0; i < n; i++) scanf("%%d", &a[i]), sum ^= a[i];
                printf("%%d\\n", %s);
            }
            """;

    @BeforeEach
    void writeSamples() throws IOException {
        needs("gcc");
        cases("3\n7 7 1", "1", "2\n9 1", "8");
    }

    @Test
    void aReportOnTheSolutionIsShownWithItsLineAndIsNoVerdict() throws IOException {
        write(
                "sol.c",
                SUM.formatted(99, "sum")
                        .replace("int n,", "int big = 2147483647, n,")
                        .replace("printf", "room[0] = big + n; printf"));

        StressReport report = kit().stress(job("sol.c")
                .reference(write("brute.c", SUM.formatted(99, "sum")))
                .bounds("1 <= n <= 3, 1 <= a <= 9")
                .count(130));

        assertThat(report.passed()).isTrue();
        assertThat(report.notes())
                .anyMatch(note -> note.contains("the sanitizers report this")
                        && note.contains("sol.c:7: signed integer overflow"));
    }

    @Test
    void aGuessedInputOnWhichTheReferenceOverrunsIsDropped() throws IOException {
        write("sol.c", SUM.formatted(9999, "n > 100 ? -1 : sum"));
        write(
                "brute.c",
                SUM.formatted(100, "sum")
                        .replace("int a[100], room[999];", "struct { int a[100], room[9999]; } all;\n#define a all.a"));

        StressReport report =
                kit().stress(job("sol.c").reference(file("brute.c")).count(200));

        assertThat(report.passed()).as("%s", report).isTrue();
        assertThat(report.notes())
                .anyMatch(note -> note.contains("the sanitizers report this on the reference: brute.c:7"));
    }
}
