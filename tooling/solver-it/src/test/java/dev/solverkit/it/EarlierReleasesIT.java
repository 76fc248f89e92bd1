package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens the files that {@code src/test/released/make.sh} has had each release make. */
class EarlierReleasesIT extends Sandbox {
    private static final Path RELEASED = Path.of("src/test/released").toAbsolutePath();

    /** These differ from run to run. */
    private static final List<String> CHANGING =
            List.of("time", "runId", "version", "jar", "durationMillis", "memoryBytes", "cases");

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "0.2.0", "0.3.0"})
    void itsJarRunsItsSavedCaseIsJudgedAndItsLogGoesOnInTheSameForm(String version) throws Exception {
        environment.put("STORED", RELEASED.resolve(version).toString());
        sh("cp -R \"$STORED\"/. .").assertPrinted("");
        String oldLog = read("log.jsonl");

        Result result = sh("""
                for call in 'run old-pile 3' 'stress old-half --seed 1 --save new' 'test old-half --tests saved'; do
                  solver $call --plugins solvers.jar --log-file log.jsonl
                done
                solver explain old-pile 4 --plugins solvers.jar && diff -r saved new
                """);

        assertThat(result.exit()).as(result.out()).isZero();
        assertThat(result.err()).isEqualTo("solver: saved new/stress-1.in and its answer\n");
        assertThat(result.out()).startsWith("second\n").contains("WA stress-1 ", "the sum is not 3", "take 1");
        assertThat(read("log.jsonl")).startsWith(oldLog);
        assertThat(lines(read("log.jsonl").substring(oldLog.length())))
                .zipSatisfy(lines(oldLog), (now, then) -> assertThat(now).containsAllEntriesOf(then));
    }

    @Test
    void solversThatUseWhatTheSecondReleaseAddedStillWork() throws Exception {
        environment.put("SOLVER_PLUGINS", RELEASED.resolve("0.2.0/solvers.jar").toString());

        sh("solver run old-row 4 5 1 3 && solver run old-split 3 --grundy && solver run old-twice 2 4 5")
                .assertPrinted("3\n4\n8\n10\n");
    }

    @Test
    void theExtensionOfTheLastManualStillWorks() throws Exception {
        environment.put(
                "SOLVER_PLUGINS", RELEASED.resolve("extension-0.3.0.jar").toString());
        pair("task/cases/1", "-3", "3");
        write("task/task.properties", "seconds = 3\ngenerator = right.awk\nsolution = right.awk\n");
        write("task/right.awk", "{ print -$1 }");
        write("wrong.awk", "{ print $1 }");

        assertThat(sh("solver failing wrong.awk --tests task")).isEqualTo(new Result(1, "1\n", "1 of 1 to mend\n"));
    }

    @Test
    void aFolderThatListenWroteKeepsItsTestsAndLimits() throws Exception {
        environment.put("STORED", RELEASED.resolve("0.3.0/listen").toString());

        Result result = sh(
                "cp -R \"$STORED\"/*/* problem && cd problem && echo 'print(2 * int(input()))' > sol.py && solver test");

        assertThat(result.out()).contains("1 case; limits 1.5 s, 64 MB", "passed: 1 AC");
    }

    @ParameterizedTest
    @CsvSource({"0.2.0, __cplusplus / 100 == 2020", "0.3.0, __cplusplus / 100 >= 2020"})
    void aUsersCopyOfAnEarlierLanguagesFileStillBuildsAndSteers(String version, String hasItsStandard)
            throws Exception {
        needs("g++");
        environment.put("STORED", RELEASED.resolve(version).toString());
        write(
                "sol.cpp",
                "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n < 70 && " + hasItsStandard
                        + "); }");
        write("brute.sh", "echo 1");
        write("gen.py", "import random; print(random.randint(1, 999))");

        Result result = sh("""
                mkdir -p .config/solverkit && cp "$STORED/languages.properties" .config/solverkit
                printf 'shell.endings = .sh\\nshell.run = sh {source}\\n' >> .config/solverkit/languages.properties
                solver stress sol.cpp --reference brute.sh --generator gen.py
                """);

        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("input:    70\n").doesNotContain("not steered");
    }

    /** Of a field that changes, only the type of its value is kept. */
    private static List<Map<String, Object>> lines(String log) throws IOException {
        List<Map<String, Object>> lines = new ObjectMapper()
                .readerFor(new TypeReference<Map<String, Object>>() {})
                .<Map<String, Object>>readValues(log)
                .readAll();
        lines.forEach(line -> line.replaceAll((name, value) -> CHANGING.contains(name) ? value.getClass() : value));
        return lines;
    }
}
