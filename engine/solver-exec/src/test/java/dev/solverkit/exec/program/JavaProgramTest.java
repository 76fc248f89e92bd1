package dev.solverkit.exec.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.process.ShellWords;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaProgramTest extends ProgramFixture {
    private static final String MAIN = "public static void main(String[] args) throws Exception";

    @Test
    void siblingsAndPackagesAreFoundAndTheirEditsSeen() throws IOException {
        write("Main.java", "public class Main { " + MAIN + " { System.out.println(Help.one() + lib.Adder.two()); } }");
        write("Help.java", "\uFEFFclass Help { static int one() { return 1; } }");
        write("lib/Adder.java", "package lib; public class Adder { public static int two() { return 2; } }");
        write("Unrelated.java", "does not compile");
        write(
                "app/Start.java",
                "package app; class Start { " + MAIN + " { System.out.println(1 + lib.Adder.two()); } }");
        cases("", "3");

        assertThat(judge("Main.java") + judge("app/Start.java"))
                .as(this::diagnostics)
                .isEqualTo("ACAC");
        write("lib/Adder.java", "package lib; public class Adder { public static int two() { return 3; } }");
        assertThat(judge("Main.java") + judge("app/Start.java")).isEqualTo("WAWA");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Z { RIGHT } class A { WRONG }
            class A { int main(int a, int b) { return a; } } class Z { RIGHT }
            class A { WRONG } public class Z { RIGHT static class In { WRONG } }
            class A { WRONG } class Main { RIGHT }
            """)
    void theRightClassStarts(String source) throws IOException {
        write(
                "any name.java",
                source.replace("RIGHT", MAIN + " { System.out.print(1); }").replace("WRONG", MAIN + " {}"));
        cases("", "1");

        assertThat(judge("any name.java")).as(this::diagnostics).isEqualTo("AC");
    }

    @Test
    void aSourceAJarACommandAndAScriptGetTheSameVerdicts() throws IOException {
        write("Main.java", """
                public class Main {
                    static Object kept;
                    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
                    public static void main(String[] args) {
                        switch (new java.util.Scanner(System.in).next()) {
                            case "rows" -> kept = new long[261][65537];
                            case "one" -> kept = new byte[245 << 20];
                            case "churn" -> { for (int i = 0; i < 400; i++) kept = new int[1 << 20]; }
                            case "hoard" -> kept = new byte[270 << 10][1008];
                            case "deep" -> depth(1_000_000);
                            default -> new Thread(null, () -> { throw new IllegalStateException("late"); }, "big", 1 << 26).start();
                        }
                        new Thread(() -> System.out.println("ok")).start();
                    }
                }
                """);
        tool("javac", "-d", folder + "/classes", folder + "/Main.java");
        tool("jar", "cfe", folder + "/sol.jar", "Main", "-C", folder + "/classes", ".");
        cases("rows ok one ok churn ok hoard ok deep ok throw ok".split(" "));

        write(
                "run.sh",
                "exec "
                        + ShellWords.join(
                                List.of(Jvm.JAVA, "-Xmx4g", "-XX:+UseG1GC", "-cp", folder + "/classes", "Main")));
        for (String program : List.of(
                "Main.java",
                "sol.jar",
                "sh @/run.sh",
                ShellWords.join(List.of(Jvm.JAVA)) + " -Xmx4g -XX:+UseG1GC -cp @/classes Main")) {
            assertThat(judge(program)).as(this::diagnostics).isEqualTo("AC AC AC MLE AC RTE");
        }
        assertThat(diagnostics())
                .contains("threw in thread \"big\" java.lang.IllegalStateException: late", "Main.java:11")
                .doesNotContain("Picked up");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aScriptThatStartsAJvmStillHasALimitForItsOtherPrograms() throws IOException {
        needs("python3");
        write(
                "run.sh",
                ShellWords.join(List.of(Jvm.JAVA))
                        + " -version; python3 -c 'import time; hoard = b\"x\" * (99 << 20); time.sleep(20)'");
        cases("", "");

        assertThat(judge("sh @/run.sh", limits(30_000, 64))).isEqualTo("MLE");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRecursionWithoutEndIsNoTimeoutEvenIfItAllocates() throws IOException {
        write("Main.java", """
            public class Main {
                static Object last;
                static int down(int n) { last = new int[100]; return 1 + down(n + 1); }
                public static void main(String[] args) { down(0); }
            }
            """);
        cases("", "1");

        assertThat(judge("Main.java", limits(500, 0))).as(this::diagnostics).isEqualTo("RTE");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyADeepRecursionGetsTheFlagsThatSlowOtherCode() throws IOException {
        write("Main.java", """
            public class Main {
                static int depth(int n) throws Exception { if (n == 0) Thread.sleep(300); return n == 0 ? 0 : 1 + depth(n - 1); }
                public static void main(String[] args) throws Exception {
                    long[][] heap = new long[100][100_000];
                    depth(new java.util.Scanner(System.in).nextInt());
                    System.out.print(java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains("TrapLimit"));
                }
            }
            """);
        cases("1000000", "true", "1000", "false");

        assertThat(judge("Main.java")).as(this::diagnostics).isEqualTo("AC AC");
    }

    @Test
    void aSourceSeesNoneOfOurLibraries() throws IOException {
        write("Main.java", "class Main { com.sun.jna.Native peek; " + MAIN + " {} }");
        cases("", "");

        assertThat(judge("Main.java")).isEqualTo("CE");
    }
}
