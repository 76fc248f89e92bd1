package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every option that a command's help lists must change what that command does, or be refused. */
class EveryOptionTest extends InProcess {
    /** A quick call of each command. Those that would search or wait for long fail late, after their options were read. */
    private static final Map<String, String> CALLS = Map.ofEntries(
            Map.entry("list", ""),
            Map.entry("completion", ""),
            Map.entry("cache", ""),
            Map.entry("run", "powers 1000000000"),
            Map.entry("explain", "powers 10"),
            Map.entry("table", "powers N --for N=1..3"),
            Map.entry("guess", "octal 0.7 N --for N=0..60"),
            Map.entry("play", "powers 10"),
            Map.entry("test", "--program ./wrong --tests tests"),
            Map.entry("stress", "./wrong --tests tests --reference cat --count 1"),
            Map.entry("shrink", "./wrong --tests tests --reference cat --input tests/1.in"),
            Map.entry("inputs", "--tests tests --count 20"),
            Map.entry("harden", "./wrong"),
            Map.entry("verify", "p"),
            Map.entry("export", "p --output p.zip"),
            Map.entry("listen", "--language none"),
            Map.entry("new", "New.java"),
            Map.entry("bundle", "a.c"));

    /** A value for each option that takes one. A bad value shows that the option is read, where a good one shows nothing. */
    private static final Map<String, String> VALUES = Map.ofEntries(
            Map.entry("--allow-write", "/"),
            Map.entry("--bounds", "none"),
            Map.entry("--class", "Other"),
            Map.entry("--case", "none"),
            Map.entry("--checker", "absent.py"),
            Map.entry("--compare", "lines"),
            Map.entry("--count", "0"),
            Map.entry("--csv", "own.txt"),
            Map.entry("--dir", "own.txt"),
            Map.entry("--duration", "0s"),
            Map.entry("--expect", "RTE"),
            Map.entry("--files", "one"),
            Map.entry("--flags", "-O1"),
            Map.entry("--float-tolerance", "2"),
            Map.entry("--folders", ".."),
            Map.entry("--for", "K=1..2"),
            Map.entry("--generator", "absent.py"),
            Map.entry("--html", "own.txt"),
            Map.entry("--input", "absent.in"),
            Map.entry("--input-validator", "absent.py"),
            Map.entry("--interactor", "absent.py"),
            Map.entry("--java", "own.txt"),
            Map.entry("--jobs", "0"),
            Map.entry("--junit-xml", "own.txt"),
            Map.entry("--language", "cpp"),
            Map.entry("--lib", "./absent"),
            Map.entry("--log-file", "-"),
            Map.entry("--memory-limit", "99m"),
            Map.entry("--modulo", "4"),
            Map.entry("--only", "none"),
            Map.entry("--output", "own.txt"),
            Map.entry("--plugins", "./absent"),
            Map.entry("--port", "70000"),
            Map.entry("--program", "absent.py"),
            Map.entry("--python", "own.txt"),
            Map.entry("--reference", "absent.py"),
            Map.entry("--save", "own.txt"),
            Map.entry("--seed", "7"),
            Map.entry("--statement", "./absent"),
            Map.entry("--svg", "own.txt"),
            Map.entry("--tests", "./absent"),
            Map.entry("--time-limit", "7s"),
            Map.entry("--validator", "absent.py"),
            Map.entry("--where", "none"));

    /** Options that are used, but whose effect no quick call shows. An entry may name a command before the option. */
    private static final Set<String> NOT_SHOWN = Set.of(
            // It never ends.
            "--watch",
            // It would empty the cache that the tests share. EnvironmentIT gives it one of its own.
            "--clear",
            // These change only the log, what a program may write, or how standard input is read.
            "--log-level",
            "run --allow-write",
            "table --allow-write",
            "guess --allow-write",
            "inputs --allow-write",
            "bundle --allow-write",
            "run --each-line",
            // These need a posted problem, or a whole search. The rules of harden are read as those of stress are.
            "listen --dir",
            "harden --bounds",
            "harden --seed",
            "harden --json",
            "harden --allow-write",
            "harden --time-limit",
            "harden --memory-limit",
            "harden --compare",
            "harden --ignore-case",
            "harden --debug");

    @BeforeEach
    void writeTheFilesOfTheCalls() throws IOException {
        pair("tests/0", "0", "0");
        pair("tests/1", "1", "1");
        pair("tests/2", "20", "20");
        write("own.txt", "mine");
        write("a.c", "int main(void) { return 0; }\n");
        write("wrong", "#!/bin/sh\necho 0\n").toFile().setExecutable(true);
        write("p/problem.yaml", "limits: {time_limit: 5}\n");
        write("p/data/secret/1.in", "1\n");
        write("p/data/secret/1.ans", "1\n");
        write("p/submissions/accepted/a.py", "print(1)\n");
    }

    static Set<String> commands() {
        return new TreeSet<>(CALLS.keySet());
    }

    @Test
    void everyCommandHasACall() throws Exception {
        assertThat(words("(?m)^  ([a-z]+) ", solver("--help").out().split("Examples:", -1)[0]))
                .containsExactlyInAnyOrderElementsOf(commands());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyOptionIsUsedOrRefused(String command) throws Exception {
        String call = command + " " + CALLS.get(command);
        // The second run is the one to compare with, since the first fills the cache.
        outcome(call);
        String plain = outcome(call);
        List<String> ignored = new ArrayList<>();
        for (String option : words(
                "(?m)^ {2,6}(?:-\\w, )?(--[a-z-]+(?:=|\\b))",
                solver(command + " --help").out())) {
            String name = option.replace("=", "");
            if (!NOT_SHOWN.contains(name) && !NOT_SHOWN.contains(command + " " + name)) {
                String value = option.endsWith("=") ? VALUES.get(name) : "";
                if (value == null || outcome(call + " " + name + " " + value).equals(plain)) {
                    ignored.add(name);
                }
            }
        }
        assertThat(ignored)
                .as("the options that change nothing in %s, or lack a value above", call)
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            verify x.jar --time-limit 1ms                 | --time-limit has no effect on a jar
            verify x.jar p --only a                       | --only has no effect on a jar
            verify x.jar --fresh                          | --fresh has no effect
            verify x.jar --write-answers                  | --write-answers has no effect
            verify x.jar --jobs 1                         | --jobs has no effect
            verify p --lib tests                          | --lib has no effect
            --lib tests verify p                          | --lib has no effect
            explain powers 1 --allow-write tests          | --allow-write has no effect
            run powers 1 --input own.txt                  | either as values or with --input
            bundle a.cpp --class A                        | --class has no effect
            inputs --tests tests --python gen.py --seed 2 | --seed has no effect
            stress ./wrong --large --reference cat        | --reference has no effect
            stress ./wrong --large --ignore-case          | --ignore-case has no effect
            test powers --flags=-g                        | --flags has no effect
            test a.cpp --flags=-g --flags=-O0             | --flags may be given only once
            """)
    void anOptionIsRefusedInACallThatCannotUseIt(String call, String message) throws Exception {
        write("x.jar", "");
        write("a.cpp", "");

        solver(call).assertRefused(message);
    }

    @Test
    void everyCommandThatTakesASolverCompletesItsIds() throws Exception {
        String script = solver("completion").assertExit(0).out();

        for (String command : "run explain table guess play test stress shrink inputs harden bundle".split(" ", -1)) {
            assertThat(script.split("function _picocli_solver_" + command + "\\(", -1)[1]
                            .split("\nfunction ", -1)[0])
                    .as(command)
                    .contains("dirichlet");
        }
    }

    /** Leaves out the measurements, which differ from run to run. */
    private String outcome(String call) throws Exception {
        Files.deleteIfExists(folder.resolve("New.java"));
        Result result = solver(call);
        return result.toString().replaceAll("(?<!limits? |, )\\b[\\d.]+( ms| s| MB| KB|%)\\b| +", " ")
                + (Files.exists(folder.resolve("New.java")) ? read("New.java") : "");
    }

    private static List<String> words(String pattern, String help) {
        return Pattern.compile(pattern)
                .matcher(help)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
