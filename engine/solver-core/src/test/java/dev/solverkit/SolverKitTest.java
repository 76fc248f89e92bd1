package dev.solverkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Example;
import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.KitFixture;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.layout.PackageFormat;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.stress.StressProgress;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverKitTest extends KitFixture {
    /** Is wrong from 64 on. */
    @SolverInfo(id = "echo")
    @Example(input = "1", output = "1")
    public static final class Echo implements Solver, Verifiable {
        @Override
        public void solve(Input in, PrintWriter out) {
            out.println(in.nextInt() % 64);
        }

        @Override
        public void bruteForce(Input in, PrintWriter out) {
            out.println(in.nextInt("n", 0, 1000));
        }

        @Override
        public String generate(Choices choices) {
            return choices.between(0, 1000) + "\n";
        }
    }

    @Test
    void aClassIsTestedStressedAndShrunk() throws IOException {
        try (SolverKit kit = SolverKit.create()) {
            assertThat(kit.test(Job.of(Echo.class)).passed()).isTrue();
            assertThat(kit.stress(Job.of(Echo.class).seed(3).duration(Duration.ofMinutes(1)))
                            .counterexample()
                            .input())
                    .isEqualTo("64\n");
            assertThat(kit.shrink(Job.of(Echo.class), write("big", "900"))
                            .counterexample()
                            .input())
                    .isEqualTo("64\n");
        }
    }

    @Test
    void aKitKeepsItsBuildsInItsCacheAndSeesAnEdit() throws IOException {
        Path own = write("cache/builds/notes.txt", "mine");
        cases("1", "1");
        try (SolverKit kit =
                SolverKit.configure().cache(folder.resolve("cache")).create()) {
            assertThat(kit.test(java("1"), folder.resolve("tests")).failures()).isEmpty();
            assertThat(kit.test(java("2"), folder.resolve("tests")).failures())
                    .extracting(CaseResult::verdict)
                    .containsExactly(Verdict.WA);
        }
        assertThat(Folders.list(folder.resolve("cache/builds")))
                .hasSizeGreaterThan(1)
                .contains(own);
    }

    @Test
    void aJobsSettingsReachTheJudgeAndAListenerThatThrowsChangesNothing() throws IOException {
        cases("1", "1.001");
        Listener rude = new Listener.Adapter() {
            @Override
            public void testStarted(TestStarted event) {
                events.add(event);
                throw new AssertionError();
            }
        };
        Job job = Job.of(script("a", "cat")).timeLimit(Duration.ofSeconds(9)).memoryLimitMegabytes(77);
        try (SolverKit kit = SolverKit.configure().listener(rude).create()) {
            assertThat(kit.test(job.checker(script("yes", "exit 0"))).passed()).isTrue();
            assertThat(narration()).contains("9 s, 77 MB");
            assertThatThrownBy(() -> kit.test(job.tolerance(0.01))).isInstanceOf(UsageException.class);
            assertThat(kit.test(Job.of(folder.resolve("a")).tolerance(0.01)).passed())
                    .isTrue();
            assertThat(kit.stress(Job.of(folder.resolve("a")).count(1)).notes())
                    .anyMatch(note -> note.contains("no reference"));
        }
    }

    @Test
    void aPluginThatCannotBeLoadedIsNotPassedOver() throws IOException {
        write("plugins/format/META-INF/services/" + PackageFormat.class.getName(), "Absent");

        for (String place : List.of("plugins", "absent.jar")) {
            assertThatThrownBy(SolverKit.configure().plugins(folder.resolve(place))::create)
                    .isInstanceOf(UsageException.class)
                    .hasMessageStartingWith("cannot load");
        }
    }

    @Test
    void twoThreadsShareAKit() throws Exception {
        cases("1", "1", "2", "2");
        try (SolverKit kit = SolverKit.create()) {
            FutureTask<TestReport> right = start(() -> kit.test(script("right", "cat"), folder.resolve("tests")));
            FutureTask<TestReport> wrong = start(() -> kit.test(script("wrong", "echo 1"), folder.resolve("tests")));

            assertThat(verdicts(right.get()) + ", " + verdicts(wrong.get())).isEqualTo("AC AC, AC WA");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Timeout(120)
    void anInterruptEndsAJobAndItsProcesses(boolean stresses) throws Exception {
        cases("1", "1");
        Path pid = write("pid", "");
        Job job = Job.of(script("slow", "echo $$ > '" + pid + "'; while :; do :; done"))
                .timeLimit(Duration.ofHours(1))
                .generator(script("gen", "echo $1"))
                .reference(script("right", "cat"));
        try (SolverKit kit = SolverKit.configure().allowWrite(pid).create()) {
            FutureTask<Boolean> staysInterrupted = new FutureTask<>(() -> {
                assertThatThrownBy(stresses ? () -> kit.stress(job) : () -> kit.test(job))
                        .isInstanceOf(InterruptedIOException.class);
                return Thread.interrupted();
            });
            Thread thread = new Thread(staysInterrupted);
            thread.start();
            while (!Files.readString(pid).endsWith("\n")) {
                Thread.sleep(10);
            }
            thread.interrupt();

            assertThat(staysInterrupted.get()).isTrue();
            while (ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                    .isPresent()) {
                Thread.sleep(10);
            }
        }
    }

    @Test
    @Timeout(120)
    void anInterruptedSearchLeavesNoWarmProcess() throws Exception {
        needs("python3");
        Job job = Job.of(write("sol.py", "print(input())"))
                .reference(write("right.py", "print(int(input()))"))
                .generator(write("gen.py", "import random; print(random.randint(1, 10**9))"))
                .duration(Duration.ofHours(1));
        Listener interrupting = new Listener.Adapter() {
            @Override
            public void stressProgressed(StressProgress event) {
                if (event.cases() == 9) {
                    Thread.currentThread().interrupt();
                }
            }
        };
        try (SolverKit kit = SolverKit.configure().listener(interrupting).create()) {
            assertThatThrownBy(() -> kit.stress(job)).isInstanceOf(InterruptedIOException.class);
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").contains(folder.toString()));
    }

    @Test
    void aLimitOfZeroIsRefused() {
        Job job = Job.of(Echo.class);
        try (SolverKit kit = SolverKit.create()) {
            assertThatThrownBy(() -> job.timeLimit(Duration.ZERO)).isInstanceOf(UsageException.class);
            assertThatThrownBy(() -> job.memoryLimitMegabytes(0)).isInstanceOf(UsageException.class);
            assertThatThrownBy(() -> kit.stress(job.duration(Duration.ZERO))).isInstanceOf(UsageException.class);
        }
    }

    private static <T> FutureTask<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }

    private Path java(String answer) throws IOException {
        return write(
                "Main.java",
                "class Main { public static void main(String[] a) { System.out.println(" + answer + "); } }");
    }
}
