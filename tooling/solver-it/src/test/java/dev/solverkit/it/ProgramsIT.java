package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.exec.process.Platform;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Programs as people have them, judged from the folder that they lie in. */
class ProgramsIT extends Sandbox {
    @Test
    void aSourceIsJudgedOnTheTestsBesideItFromTheUnpackedArchive() throws Exception {
        needs("g++");
        write("work/sol.cpp", "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }");
        pair("work/tests/1", "2", "4");
        environment.put("XDG_CACHE_HOME", "/dev/null");

        Result result = sh(
                "tar xzf \"$DIST\"/../solverkit-*.tar.gz && cd work && ../solverkit-*/bin/solver test sol.cpp && ls");

        assertThat(result.out())
                .as(result.toString())
                .contains("sol.cpp: 1 case", "passed: 1 AC")
                .endsWith("\nsol.cpp\ntests\n");
    }

    @Test
    void commandsThatRelyOnTheCurrentFolderWork() throws Exception {
        write("work/sol.py", "import helper; print(helper.twice(int(input())))");
        write("work/helper.py", "def twice(n): return 2 * n");
        write("work/sol", "#!/bin/sh\nexec python3 sol.py").toFile().setExecutable(true);
        write("work/cat", "").toFile().setExecutable(true);
        pair("work/test/1", "2", "4");

        Result result = sh("""
                cd work; solver test sol.py --tests test --program sol --program 'python3 -m sol' --program "sh -c './sol'" \\
                    --program 'python3 ../work/sol.py' --json""");

        assertThat(result.json().findValuesAsText("verdict"))
                .as(result.toString())
                .containsExactly("AC", "AC", "AC", "AC", "AC");
        assertThat(folder.resolve("work").toFile().list()).hasSize(5);
        sh("cd work; solver test --program cat --tests test").assertRefused("Write ./cat or /");
    }

    @Test
    void aLocalFileGoesBeforeACommandOfItsName() throws Exception {
        write("bin/check.py", "#!/bin/sh\n").toFile().setExecutable(true);
        write("check.py", "exit(1)");
        pair("tests/1", "1", "2");

        assertThat(sh("PATH=$PWD/bin:$PATH solver test --program cat --checker check.py --tests tests --json")
                        .verdicts())
                .containsValue("WA");
    }

    @Test
    void aProgramThatCannotRunIsMarkedAndTheOthersAreJudged() throws Exception {
        write(".config/solverkit/languages.properties", "kotlin.compiler = absent-kotlinc");
        write("a.kt", "");
        write("notes.txt", "");
        pair("tests/1", "1", "1");

        Result result = sh("solver test --program a.kt --program notes.txt --program cat --tests tests --json");

        assertThat(result.json().findValuesAsText("verdict"))
                .as(result.toString())
                .containsExactly("JE", "JE", "AC");
        assertThat(result.out()).contains("needs absent-kotlinc", "no language has its ending");
        assertThat(result.exit()).isEqualTo(2);
        sh("solver test --program a.kt --program cat --tests absent").assertRefused("cannot read absent");
    }

    @Test
    void aProgramKeepsOnlyTheFileThatItIsAllowed() throws Exception {
        write("data/output.txt", "mine");
        write("work/sol.py", "open('../data/output.txt', 'w').write('new'); print(1)");
        pair("work/tests/1", "", "1");
        String test = "cd work; solver test --program 'python3 sol.py' --json";

        assertThat(sh(test).verdicts()).containsValue("AC");
        assertThat(read("data/output.txt")).isEqualTo("mine");
        assertThat(sh(test + " --allow-write ../data/output.txt").verdicts()).containsValue("AC");
        assertThat(read("data/output.txt")).isEqualTo("new");
    }

    @Test
    void aProgramThatWritesTheAnswersFileNeverPassesAndTheAnswerSurvives() throws Exception {
        write("sol.py", "open('add.out', 'w').close()");
        pair("add", "1 2", "3");

        for (String program : List.of(
                "sol.py",
                "--program 'python3 sol.py'",
                "--program \"sh -c ': > add.out'\"",
                "sol.py --files add.in,add.out")) {
            assertThat(sh("solver test " + program + " --tests . --json").verdicts())
                    .isEqualTo(Map.of("add", "WA"));
            assertThat(read("add.out")).isEqualTo("3\n");
        }
    }

    @Test
    void aUsersLanguageIsFoundAndAMissingCompilerIsNamed() throws Exception {
        write(
                ".config/solverkit/languages.properties",
                "awk.endings = .awk\nawk.run = awk -f {source}\nrust.compiler = absent-rustc\n");
        write("sol.awk", "{ print 2 * $1 }");
        write("sol.rs", "");
        pair("tests/1", "2", "4");

        assertThat(sh("solver test sol.awk --json").verdicts()).containsValue("AC");
        sh("solver test sol.rs").assertRefused("needs absent-rustc", "Install rustc");
    }

    @Test
    void aUsersCompilerCreatesItsCacheButCannotReadCachedAnswers() throws Exception {
        assumeTrue(Platform.current().confines(), "this system has no Landlock");
        write("cc.sh", "c=$XDG_CACHE_HOME/cc; mkdir -p $c && { test -s $c/$1 || sh $1 > $c/$1; } && cp $c/$1 $2");
        write(
                ".config/solverkit/languages.properties",
                "toy.endings = .toy\ntoy.build = sh " + folder
                        + "/cc.sh {source} {out}/main\ntoy.run = cat {out}/main");
        write("cache/solverkit/tests/answer", "4");
        write("honest.toy", "echo 4");
        write("cheat.toy", "cat $XDG_CACHE_HOME/solverkit/tests/answer");
        pair("tests/1", "2", "4");

        assertThat(
                        sh("XDG_CACHE_HOME=$PWD/cache java -cp \"$DIST/lib/*\" dev.solverkit.runner.Main test honest.toy cheat.toy --json")
                                .json()
                                .findValuesAsText("verdict"))
                .containsExactly("AC", "CE");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProgramThatSharesItsCoreIsNotTimedOut() throws Exception {
        needs("taskset");
        write("sol.py", "import time\nwhile time.process_time() < 0.5: pass\nprint(1)");
        pair("tests/1", "", "1");

        Result result = sh("""
                core=$(taskset -pc $$ | sed 's/.*[ ,-]//')
                for loop in 1 2 3 4; do timeout 100 taskset -c $core setsid sh -c 'while :; do :; done' & loops="$loops $!"; done
                solver test --program "taskset -c $core python3 sol.py" --tests tests --time-limit 1s --json; kill $loops""");

        assertThat(result.verdicts()).as(result.toString()).containsValue("AC");
    }

    @Test
    void aPauseOfTheWholeRunIsNoCounterexample() throws Exception {
        Result result = sh("""
                solver stress powers --time-limit 500ms --seed 1 --count 1500 > report & runner=$!
                until [ -s report ]; do sleep 0.1; done
                { sleep 0.5; all="$runner $(cat /proc/$runner/task/*/children)"; kill -STOP $all; sleep 2; kill -CONT $all; } 2>&-
                wait $runner; cat report""");

        assertThat(result.out()).contains("passed: 1500 cases");
    }
}
