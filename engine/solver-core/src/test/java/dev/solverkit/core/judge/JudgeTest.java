package dev.solverkit.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.Limits;
import dev.solverkit.core.TestSystem;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(TestSystem.class)
class JudgeTest extends JudgingFixture {
    private final TestSystem system;

    JudgeTest(TestSystem system) {
        this.system = system;
        platform = system.platform();
    }

    @Test
    void eachEndGetsItsVerdict() throws IOException {
        cases("echo 1", "1", "echo 2", "1", "exit 3", "1", "kill -SEGV $$", "1", "yes", "1");
        Rules little = Rules.of(new Limits(30_000, 0, 1000), new Checking.Unstated(), Optional.empty());

        assertThat(verdicts(judge("sh", little))).as(this::narration).isEqualTo("AC WA RTE RTE OLE");
        assertThat(narration()).contains("segmentation fault");
        assertThat(narration().contains("not confined")).isEqualTo(!platform.confines());
        assertThat(verdicts(judge("sleep 60", limits(50, 0)))).startsWith("TLE");
    }

    @Test
    void standardErrorCountsAsOutputOnlyWhereTheFormatSaysSo() throws IOException {
        cases("head -c 600000 /dev/zero >&2; echo 1", "1", "head -c 3000000 /dev/zero >&2; echo 1", "1");

        for (boolean counts : List.of(false, true)) {
            Rules rules = Rules.of(new Limits(30_000, 0, 1 << 20, counts), new Checking.Unstated(), Optional.empty());
            assertThat(verdicts(judge("sh", rules))).isEqualTo(counts ? "AC OLE" : "AC AC");
        }
    }

    @Test
    void aRecursionMayGoAMillionDeep() throws IOException {
        needs("g++");
        write("deep.cpp", """
                #include <cstdio>
                int depth(int n) { volatile char frame[100]; frame[0] = 1; return n ? depth(n - 1) + frame[0] : 0; }
                int main() {
                #ifdef FOR_LINUX
                    printf("LF ");
                #endif
                    printf("%d", depth(1000000));
                }
                """);
        write("Main.java", """
                class Main {
                    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
                    public static void main(String[] args) { System.out.print(depth(1000000)); }
                }
                """);
        cases("", "1000000");
        assertThat(verdicts(judge("Main.java"))).as(this::narration).isEqualTo("AC");

        // Without that word, testlib would demand CRLF on Windows.
        cases("", system == TestSystem.WINDOWS ? "LF 1000000" : "1000000");
        assertThat(verdicts(judge("deep.cpp"))).as(this::narration).isEqualTo("AC");
    }

    @Test
    void aSourceRunsFromACopyThatHasItsModulesAndNothingElse() throws IOException {
        needs("python3");
        Path notes = write("class/notes.txt", "mine");
        write("class/ann/input.txt", "old");
        write("class/ann/helper.py", "from deep.inner import read");
        write("class/ann/deep/__init__.py", "import pkgutil\nassert len(list(pkgutil.iter_modules(__path__))) == 2");
        write("class/ann/deep/unnamed.py", "");
        write("class/ann/deep/inner.py", "read = input");
        write("class/lib/far.py", "");
        write("class/ann/sol.py", """
                import os, sys, helper
                here = os.path.dirname(os.path.abspath(__file__))
                sys.path.append(here + "/../lib")
                import far
                assert not os.listdir(".") and not os.path.exists(here + "/../notes.txt")
                open(here + "/../notes.txt", "w").write("lost")
                print(open(here + "/input.txt").read() if os.path.exists(here + "/input.txt") else helper.read())
                """);
        Path cheat = write("cheat.py", "import os\nprint(open(os.path.dirname(__file__) + '/tests/1.out').read())");
        cases("1", "1", "2", "2");

        assertThat(verdicts(judge("class/ann/sol.py"))).as(this::narration).isEqualTo("AC AC");
        Files.createSymbolicLink(folder.resolve("link.py"), folder.resolve("class/ann/sol.py"));
        assertThat(verdicts(judge("link.py"))).as(this::narration).isEqualTo("AC AC");
        write(
                        "class/ann/own.py",
                        "#!/usr/bin/env python3\nimport os\nprint(os.path.exists(os.path.dirname(__file__) + '/input.txt') or input())")
                .toFile()
                .setExecutable(true);
        assertThat(verdicts(judge("@/class/../class/ann/own.py")))
                .as(this::narration)
                .isEqualTo("AC AC");
        assertThat(notes).hasContent("mine");
        assertThat(verdicts(judge("cheat.py"))).isEqualTo("RTE RTE");
        assertThat(verdicts(judge("python3 @/cheat.py"))).isEqualTo("RTE RTE");
        assertThat(narration()).contains("File \"" + cheat.toRealPath() + "\"", "runs in a copy of its folder");
    }

    @Test
    void pythonIsFoundUnderItsOtherNames() throws IOException {
        needs("python3");
        String real = "#!/bin/sh\nPATH='" + System.getenv("PATH") + "' exec python3 \"$@\"\n";
        write(system == TestSystem.WINDOWS ? "bin/py.exe" : "bin/python", real)
                .toFile()
                .setExecutable(true);
        write("WindowsApps/python3.exe", "#!/bin/sh\nexit 49\n").toFile().setExecutable(true);
        Path tools = Files.createDirectory(folder.resolve("tools"));
        Files.createSymbolicLink(tools.resolve("sh"), Path.of("/bin/sh"));
        platform = system.platform(folder + "/WindowsApps:" + folder + "/bin:" + tools);
        write("sol.py", "print(7)");
        cases("", "7");

        assertThat(verdicts(judge("sol.py"))).as(this::narration).isEqualTo("AC");
    }
}
