package dev.solverkit.exec.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Tail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunningTest {
    @TempDir
    Path folder;

    private final ProcessLayer ownLayer = Platform.current().processes();
    private final Tail output = new Tail();
    private final Spawner spawner = new Spawner(Confinement.NONE);

    @AfterEach
    void closeSpawner() {
        spawner.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aProcessGetsItsFolderInputAndStackOnEverySystem(boolean portable) throws IOException {
        Running.Ending ending = run("cat; pwd -P; ulimit -s; echo $WORD >&2; exit 7", portable, usage -> false);

        assertThat(output.text().lines())
                .containsExactlyInAnyOrder("input", folder.toRealPath().toString(), "32768", "a $b");
        assertThat(ending.exitCode()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aProcessThatSleepsIsStoppedOnEverySystem(boolean portable) throws IOException {
        Limits limits = new Limits(100, 0, 0);

        Running.Ending ending =
                run("sleep 600", portable, usage -> usage.breach(limits).isPresent());

        assertThat(ending.usage().breach(limits)).map(Usage.Breach::verdict).contains(Verdict.TLE);
        assertThat(Running.describeExit(ending.exitCode())).contains("killed");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSleepCountsAsWallTimeAloneAndThisJvmsMemoryIsNotCharged() throws IOException {
        Usage usage = run("sleep 0.2", false, any -> false).usage();

        assertThat(usage.wall()).isGreaterThanOrEqualTo(Duration.ofMillis(200));
        assertThat(usage.time()).isEqualTo(usage.cpu()).isLessThan(usage.wall().dividedBy(2));
        assertThat(usage.peakBytes()).isBetween(1L, 16 * Limits.MEGABYTE);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aChildsTimeCountsAndNoOrphanIsLeft() throws IOException {
        run(
                "(env -i sleep 600 & echo $!); (setsid sleep 600 & echo $!); (while :; do :; done) & echo $!; wait",
                false,
                usage -> usage.cpu().toMillis() > 100);

        assertThat(output.text().lines()).hasSize(3).allMatch(pid -> !Files.exists(Path.of("/proc", pid)));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void repeatedRunsShareNothingAndLeaveNoShell() throws IOException {
        Set<String> sessions = new HashSet<>();
        for (int count = 0; count < 80; count++) {
            output.clear();
            assertThat(run("cat; cut -d' ' -f6 /proc/$$/stat; exit 7", false, usage -> false)
                            .exitCode())
                    .isEqualTo(7);
            assertThat(output.text()).matches("input\n\\d+");
            sessions.add(output.text().substring("input\n".length()));
        }
        spawner.close();

        assertThat(sessions).hasSizeLessThan(20);
        assertThat(ProcFs.processIds().stream().flatMap(id -> ProcFs.stat(id).stream()))
                .noneMatch(process -> sessions.contains("" + process.session()));
    }

    /** The earlier runs make sure that other shells are waiting. */
    @ParameterizedTest
    @ValueSource(strings = {"(sleep 0.05; echo late) &", "trap '' TERM; kill 0", "kill -9 0", "kill -STOP 0", "yes"})
    @EnabledOnOs(OS.LINUX)
    void aRunThatMisbehavesDoesNotAffectTheNext(String misdeed) throws IOException {
        String script = "if [ -e flag ]; then rm flag; " + misdeed + "\nelse sleep 0.02; cat; fi";
        for (int count = 0; count < 10; count++) {
            boolean misbehaves = count == 3;
            if (misbehaves) {
                Files.createFile(folder.resolve("flag"));
            }
            output.clear();
            int code = run(
                            script,
                            false,
                            usage -> misbehaves
                                    && !Files.exists(folder.resolve("flag"))
                                    && usage.wall().toMillis() > 100)
                    .exitCode();
            if (!misbehaves) {
                assertThat(code + " " + output.text()).isEqualTo("0 input");
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFlagOfThePipeDoesNotPassToTheNextRun() throws IOException {
        Set<String> flags = new HashSet<>();
        for (int count = 0; count < 7; count++) {
            output.clear();
            run("grep flags /proc/$$/fdinfo/1; dd oflag=nonblock count=0 status=none", false, usage -> false);
            flags.add(output.text());
        }
        assertThat(flags).singleElement().asString().startsWith("flags:");
    }

    private Running.Ending run(String script, boolean portable, Predicate<Usage> isTooMuch) throws IOException {
        Platform platform = new Platform(
                Platform.Os.LINUX,
                portable ? ProcessLayer.PORTABLE : ownLayer,
                Map.of("PATH", System.getenv("PATH"), "WORD", "a $b"),
                List.of());
        Launch launch = new Launch(
                List.of("sh", "-c", script),
                folder,
                platform,
                Optional.of(Files.writeString(folder.resolve("in"), "input\n")),
                32 * Limits.MEGABYTE,
                spawner);
        return Running.start(launch, output, output).finish(isTooMuch);
    }
}
