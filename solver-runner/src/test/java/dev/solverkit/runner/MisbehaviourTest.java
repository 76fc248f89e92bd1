package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each way of going wrong is a case, and a good case follows it. */
class MisbehaviourTest extends InProcess {
    private static final String SOLVER = """
            @SolverInfo(id = "moody")
            public class Moody implements Solver {
                static int calls;
                static final List<long[]> HOARD = new ArrayList<>();

                public void solve(Input in, PrintWriter out) {
                    try {
                        act(in.nextToken(), out);
                    } catch (Exception e) {
                        throw new IllegalStateException(e);
                    }
                    boolean alone = Thread.getAllStackTraces().keySet().stream().noneMatch(t -> t.getName().equals("stray"));
                    out.printf("%.1f%n", 0.5 + calls++ + Integer.getInteger("bias", 0) + (alone ? 0 : 1));
                    if (leaves) { Thread t = new Thread(() -> { while (true) Thread.onSpinWait(); }, "stray"); t.setDaemon(true); t.start(); }
                    if (spoils) { Locale.setDefault(Locale.GERMANY); System.setProperty("bias", "1"); System.err.close(); }
                }

                boolean leaves, spoils;

                void act(String mood, PrintWriter out) throws Exception {
                    switch (mood) {
                        case "spin" -> { while (true) Thread.interrupted(); }
                        case "sleep" -> Thread.sleep(1_000_000);
                        case "fork" -> new ProcessBuilder("sh", "-c", "sleep 600 & echo $! > $HERE/pid").start().waitFor();
                        case "flood" -> { while (true) out.println("x".repeat(100_000)); }
                        case "shout" -> { while (true) System.err.println("x".repeat(1000)); }
                        case "hoard" -> { while (true) HOARD.add(new long[100_000]); }
                        case "leak" -> { HOARD.add(new long[5_000_000]); Runtime.getRuntime().addShutdownHook(new Thread(() -> {})); }
                        case "leak2" -> HOARD.add(new long[5_000_000]);
                        case "exit" -> { out.println("0.5"); out.flush(); System.exit(0); }
                        case "halt" -> Runtime.getRuntime().halt(7);
                        case "crash" -> {
                            var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
                            field.setAccessible(true);
                            ((sun.misc.Unsafe) field.get(null)).putAddress(0, 0);
                        }
                        case "deep" -> depth(1_000_000);
                        case "bottomless" -> depth(-1);
                        case "raw" -> new FileOutputStream(FileDescriptor.out).write(new byte[1 << 20]);
                        case "stdin" -> calls += 2 + System.in.read() + new FileInputStream(FileDescriptor.in).read();
                        case "helper" -> { Thread t = new Thread(() -> depth(1 / calls)); t.start(); t.join(); }
                        case "late" -> new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); depth(1 / (calls - 1)); }).start();
                        case "pool" -> java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> 1).get();
                        case "file" -> new FileOutputStream("left").close();
                        case "interrupt" -> Thread.currentThread().interrupt();
                        case "thread" -> leaves = true;
                        case "globals" -> spoils = true;
                        default -> calls += new File("left").exists() ? 1 : 0;
                    }
                }

                static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
            }
            """;

    private static final String PROGRAM = """
            import os, subprocess, sys, time
            mood = sys.stdin.readline().strip()
            if mood == "spin":
                while True: pass
            if mood == "fork":
                open("$HERE/pid", "w").write(str(subprocess.Popen(["sleep", "600"], start_new_session=True).pid))
            if mood == "flood":
                while True: print("x" * 100000)
            if mood == "shout":
                while True: print("x" * 1000, file=sys.stderr)
            if mood == "hoard":
                hoard = b"x" * 300000000
                time.sleep(600)
            print(0.5, flush=True)
            if mood == "exit": sys.exit(7)
            if mood == "crash": os.kill(os.getpid(), 11)
            """;

    private static final String JAVA_PROGRAM = """
            \uFEFFpackage any.where;
            public class NotLikeTheFile {
                static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
                public static void main(String[] args) {
                    String mood = new java.util.Scanner(System.in).next();
                    long[] hoard = new long[mood.equals("hoard") ? 100_000_000 : 1];
                    depth(mood.equals("deep") ? 1_000_000 : mood.equals("bottomless") ? -1 : 0);
                    System.out.printf("%.1f%n", System.getProperty("ONLINE_JUDGE") != null ? 0.5 : 0);
                }
            }
            """;

    @Test
    void aPluginGetsTheRightVerdictAndHarmsNoOtherCase() throws Exception {
        Jar.of(SOLVER.replace("$HERE", folder.toString())).writeTo(folder.resolve("moody.jar"));

        assertVerdicts("moody --plugins moody.jar --time-limit 700ms", "spin TLE, sleep TLE, shout TLE");
        Result result = assertVerdicts(
                "moody --plugins moody.jar --time-limit 30s --memory-limit 64m",
                "fork AC, flood OLE, hoard MLE, leak AC, leak2 AC, exit RTE, halt RTE, crash RTE, deep AC, bottomless RTE, raw AC, stdin AC, helper RTE, late RTE, pool AC, file AC, interrupt AC, thread AC, globals AC");

        assertThat(result.out())
                .contains("exit code 0", "exit code 7", "StackOverflowError")
                .hasSizeLessThan(20_000);
        assertThat(isRunning(Long.parseLong(read("pid").strip()))).isFalse();
    }

    @Test
    void aProgramGetsTheRightVerdictAndLeavesNothingRunning() throws Exception {
        write("moody.py", PROGRAM.replace("$HERE", folder.toString()));

        assertVerdicts("--program 'python3 moody.py' --time-limit 1s", "spin TLE, shout TLE");
        Result result = assertVerdicts(
                "--program 'python3 moody.py' --time-limit 30s --memory-limit 64m",
                "fork AC, flood OLE, hoard MLE, exit RTE, crash RTE");

        assertThat(result.out()).contains("exit code 7", "segmentation fault");
        assertThat(isRunning(Long.parseLong(read("pid")))).isFalse();
    }

    @Test
    void aJavaFileRunsAsAPluginWould() throws Exception {
        write("my solution.java", JAVA_PROGRAM);
        write("Broken.java", "class Broken { int }");

        assertVerdicts("--program 'my solution.java' --time-limit 30s", "hoard MLE, deep AC, bottomless RTE");
        assertThat(solver("test powers --program Broken.java --json").verdicts().values())
                .containsExactly("CE");
    }

    /** A process that was killed may stay as a zombie, which has no command. */
    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    private Result assertVerdicts(String subject, String moods) throws Exception {
        Map<String, String> expected = new HashMap<>();
        String cases = Files.createTempDirectory(folder, "cases").toString();
        for (String entry : moods.split(", ")) {
            String mood = entry.split(" ")[0];
            pair(cases + "/" + mood, mood, "0.5");
            // With more input than a pipe holds, which is never read.
            pair(cases + "/" + mood + "-next", "calm\n" + "unread ".repeat(200_000), "0.5");
            expected.putAll(Map.of(mood, entry.split(" ")[1], mood + "-next", "AC"));
        }

        Result result = solver("test " + subject + " --allow-write ./pid --json --tests " + cases);

        assertThat(result.verdicts()).as(result.toString()).isEqualTo(expected);
        assertThat(result.exit()).isOne();
        return result;
    }
}
