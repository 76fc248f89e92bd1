package dev.solverkit.packages.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Feedback;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Culprit;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultCacheTest {
    private static final Limits LIMITS = new Limits(1000, 100 * Limits.MEGABYTE, Limits.MEGABYTE);

    @TempDir
    Path folder;

    private static CaseResult result(Verdict verdict, long millis, long blockedMillis, long megabytes) {
        Duration time = Duration.ofMillis(millis);
        Usage used = new Usage(time, time, Duration.ofMillis(blockedMillis), megabytes * Limits.MEGABYTE, false);
        return new CaseResult(
                "", verdict, Culprit.SOLUTION, used, "", OptionalDouble.empty(), List.of(), Feedback.NONE);
    }

    @ParameterizedTest
    @CsvSource({
        "AC, 700, 0, 70, true", "AC, 750, 0, 1, false", "WA, 1200, 0, 1, false", "AC, 1500, 0, 1, true",
                "RTE, 1, 0, 75, false", "AC, 1, 1900, 1, false",
        "TLE, 1020, 0, 1, false", "TLE, 1520, 0, 1, true", "TLE, 1, 2100, 1, false", "MLE, 1, 0, 101, false",
                "OLE, 1, 0, 1, false", "JE, 1, 0, 1, false"
    })
    void onlyAResultFarFromEachLimitIsKept(Verdict verdict, long millis, long blocked, long megabytes, boolean isKept) {
        assertThat(ResultCache.isStable(result(verdict, millis, blocked, megabytes), LIMITS))
                .isEqualTo(isKept);
    }

    @Test
    void anotherBuildOfSolverKitHasItsOwnResults() throws IOException {
        resultsOn(Platform.current()).keep("case", result(Verdict.AC, 1, 0, 1));
        Path ours = OwnJars.holding(ResultCache.class.getName()).get(0);
        FileTime built = Files.getLastModifiedTime(ours);

        try {
            Files.setLastModifiedTime(ours, FileTime.fromMillis(built.toMillis() + 60_000));
            assertThat(resultsOn(Platform.current()).find("case")).isEmpty();
        } finally {
            Files.setLastModifiedTime(ours, built);
        }
        assertThat(resultsOn(Platform.current()).find("case")).isPresent();
    }

    private CachedResults resultsOn(Platform platform) throws IOException {
        return new ResultCache(new Toolchain(platform, Optional.of(folder), Advisor.SILENT, languages -> {}), false)
                .of(Identity.of(Set.of(), "program"));
    }
}
