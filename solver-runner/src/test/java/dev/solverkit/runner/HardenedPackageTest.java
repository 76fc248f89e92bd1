package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code harden} on the groups of a Kattis package, which another feature reads. */
class HardenedPackageTest extends InProcess {
    @Test
    void eachGroupHasItsOwnBoundsAndACrashIsAGap() throws Exception {
        write("p/problem.yaml", "name: Groups");
        write("p/input_validators/v.cpp", """
        #include <cstdio>
        #include <cstdlib>
        int Int(int low, int high) { int n; return scanf("%d", &n) == 1 && low <= n && n <= high ? n : (exit(43), 0); }
        int main(int, char** words) { int n = Int(1, atoi(words[1])); return 42; }
        """);
        write(
                "p/submissions/accepted/a.c",
                "int main() { int n; scanf(\"%d\", &n); puts(\"ok\"); return n == '\\a'; }");
        for (String test : List.of("small/1", "small/3", "large/1", "large/9")) {
            write("p/data/secret/" + test + ".in", test.replaceFirst(".*/", "") + "\n");
            write("p/data/secret/" + test + ".ans", "ok\n");
        }
        write("p/data/secret/small/testdata.yaml", "input_validator_flags: '5'");
        write("p/data/secret/large/testdata.yaml", "input_validator_flags: '9'");

        assertThat(solver("harden p --duration 170s --count 9").assertExit(1).out())
                .contains(
                        "v.cpp:4 `int main(int, char** words) { int n = Int(1, atoi(words[1])); return 42; }` allows n = 5, but the largest n in the tests of secret/small is 3\n  reached by \"5\"",
                        "a.c passes all 4 tests, but gets RTE")
                .doesNotContain("secret/large is");
    }

    @Test
    void theMutantsOfACmsTaskAreBuiltWithItsFlags() throws Exception {
        write(
                "task/task.yaml",
                "name: big\ntitle: Big\ntime_limit: 2\nmemory_limit: 64\ninfile: ''\noutfile: ''\nn_input: 2\n");
        write("task/sol/solution.c", """
        #include <stdio.h>
        #ifndef EVAL
        #error the judge defines EVAL
        #endif
        int main() { int n; scanf("%d", &n); printf("%d\\n", n > 5); }
        """);
        for (String test : List.of("0 1 0", "1 9 1")) {
            String[] words = test.split(" ");
            write("task/input/input" + words[0] + ".txt", words[1] + "\n");
            write("task/output/output" + words[0] + ".txt", words[2] + "\n");
        }
        write("legal.ctd", "INT(1, 9) NEWLINE");

        assertThat(solver("harden task --count 9 --input-validator legal.ctd")
                        .assertExit(1)
                        .out())
                .contains("passes all 2 tests, but is wrong on");
    }

    @Test
    void aSavedTestJoinsAGroupInWhichItIsLegal() throws Exception {
        write("pkg/problem.yaml", "");
        write("pkg/input_validators/legal.sh", "read n; [ $n -ge 1 ] && [ $n -le $1 ] && exit 42");
        write("pkg/submissions/accepted/sol.py", "print(int(input()) > 5)");
        for (String test : List.of("easy 2 2 False", "hard 9 9 True")) {
            String[] words = test.split(" ");
            write("pkg/data/secret/" + words[0] + "/testdata.yaml", "input_validator_flags: " + words[1]);
            write("pkg/data/secret/" + words[0] + "/1.in", words[2] + "\n");
            write("pkg/data/secret/" + words[0] + "/1.ans", words[3] + "\n");
        }

        assertThat(solver("harden pkg --count 20 --save pkg/data/secret/easy").err())
                .contains("not saved, since it belongs in secret/hard");
        assertThat(solver("harden pkg --count 20 --save pkg/data/secret --html gaps.html")
                        .err())
                .contains("saved pkg/data/secret/hard/harden-1.in");
        assertThat(read("gaps.html"))
                .contains(
                        "passes all 2 tests, but is wrong on",
                        "expected: False",
                        "A mutant is a copy",
                        "Next, check each input");
        solver("verify pkg").assertExit(0);
    }
}
