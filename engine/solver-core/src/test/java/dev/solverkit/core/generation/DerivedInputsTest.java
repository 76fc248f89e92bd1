package dev.solverkit.core.generation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import dev.solverkit.core.KitFixture;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.search.InputSampler;
import dev.solverkit.core.stress.StressReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Searches that lack a generator or a reference. */
class DerivedInputsTest extends KitFixture {
    private static final String BOUNDS = "INT(1, 3000, n) NEWLINE REP(n, SPACE) INT(-10^9, 10^9) END NEWLINE";

    @BeforeEach
    void writeSolutions() throws IOException {
        needs("python3");
        write("sol.py", "input(); print(max(0, *map(int, input().split())))");
        write("brute.py", "input(); print(max(map(int, input().split())))");
        write("bounds.ctd", BOUNDS);
    }

    /** The header stands in for testlib, and checks just this validator's reads. */
    @Test
    void aTestlibValidatorRunsBackwardsWithItsPatterns() throws IOException {
        needs("g++");
        write("testlib.h", """
                #pragma once
                #include <stdio.h>
                #include <stdlib.h>
                #include <regex.h>
                struct pattern { const char* src() const { return ""; } };
                struct {
                    long long readInt(long long min, long long max, const char*) { long long x; if (scanf("%lld", &x) < 1 || x < min || x > max) exit(3); return x; }
                    void readLongs(int n, long long min, long long max, const char*) { while (n--) readInt(min, max, ""); }
                    void readEoln() { if (getchar() != 10) exit(3); }
                    void readEof() { if (getchar() != EOF) exit(3); }
                    void readLine(const char*, const char*) {
                        char line[999]; regex_t own; regcomp(&own, "^(no|[x-z]{2,}) [^a-z].$", REG_EXTENDED);
                        if (!fgets(line, 999, stdin) || regexec(&own, line, 0, 0, 0)) exit(3);
                    }
                } inf;
                void registerValidation() {}
                void disableFinalizeGuard() {}
                """);
        write("v.cpp", """
                #include "testlib.h"
                int main() {
                    registerValidation();
                    int n = inf.readInt(1, 200000, "n"); inf.readEoln();
                    inf.readLongs(n, -5, 1000000000000LL, "a"); inf.readEoln();
                    inf.readLine("(no|[x-z]{2,100000}) \\\\ [^a-z]", "s");
                    inf.readEof();
                }
                """);

        assertThat(inputs(Job.empty().inputValidator(file("v.cpp")), InputSampler.Size.ANY, 100))
                .hasSize(100)
                .allMatch(input -> input.matches("\\d{1,3}\n[-\\d ]+\n(no|[x-z]{2,300}) [^a-z]\n"))
                .allMatch(input -> input.split("\n")[1].split(" ").length == Integer.parseInt(input.split("\n")[0]))
                .anyMatch(input -> input.contains("1000000000000"));
    }

    @Test
    void withNoReferenceItFindsCrashesAndWhatACheckerOrAnInteractorRejects() throws IOException {
        Path generator = write("gen.py", "import random; print(random.randint(1, 30))");
        String half = "read n; echo $((n / 2)) $((n / 2 + (n < 9) * (n % 2)))";
        script("crashes", half + "; [ $n != 20 ]");
        script("wrong", half);
        Path checker = script("sum", "read n < $1; read a b < $2; [ $n = $((a + b)) ]");
        Path interactor = script("jury", "read n < $1; echo $n; read a b; [ $n = $((a + b)) ]");

        assertThat(kit().stress(job("crashes").generator(generator)).toString())
                .contains("no answer is checked", "RTE", "input:    20\n");
        for (Job job : List.of(job("wrong").checker(checker), job("wrong").interactor(interactor.toString()))) {
            assertThat(kit().stress(job.generator(generator)).toString())
                    .contains("WA", "input:    9\n")
                    .doesNotContain("expected:");
        }
    }

    @Test
    void largeInputsReachTheBoundsInSeveralDistributions() throws IOException {
        write("equal.py", "input(); a = input().split(); assert len(a) < 3000 or len(set(a)) > 1");

        StressReport slow = kit().stress(job("sol.py")
                .inputValidator(file("bounds.ctd"))
                .large()
                .count(12)
                .save(file("slow")));

        assertThat(slow.slowest().input()).startsWith("3000\n").isEqualTo(Files.readString(file("slow/stress-1.in")));
        assertThat(kit().stress(job("equal.py")
                                .inputValidator(file("bounds.ctd"))
                                .large())
                        .toString())
                .contains("RTE", "3000");
    }

    @Test
    void aGeneratorsFirstDrawsAreItsSizes() throws IOException {
        Path generator = write(
                "gen.py",
                "import random; n = random.randint(1, 500); print(n); print(*[random.randint(1, 9) for _ in range(n)])");

        assertThat(inputs(Job.empty().generator(generator), InputSampler.Size.LARGE, 3))
                .hasSize(3)
                .allMatch(input -> input.startsWith("500\n"));
    }

    @Test
    void aReferenceThatCannotTakeTheGeneratorsSizeGetsSmallerInputs() throws IOException {
        Path generator =
                write("gen.py", "import random; print(500); print(*[random.randint(-9, 9) for _ in range(500)])");
        write("Brute.java", """
                import dev.solverkit.api.*;
                @SolverInfo(id = "brute") public class Brute implements Solver {
                    public void solve(Input in, java.io.PrintWriter out) {
                        int n = in.nextInt();
                        if (n > 100) throw new TooLargeException("n is too large");
                        out.println(java.util.stream.IntStream.generate(in::nextInt).limit(n).max().getAsInt());
                    }
                }
                """);

        assertThat(kit().stress(job("sol.py")
                                .generator(generator)
                                .reference(file("Brute.java"))
                                .count(300))
                        .toString())
                .contains("so smaller ones were tried", "input:    1\n            -1\n");
    }

    @Test
    void aGeneratorMayHaveOneInputAndWriteItToAFile() throws IOException {
        script("third", "read n < in.txt; echo 0.333333333333");
        Job job = job("third").generator(script("gen", "echo 1 > in.txt")).files("in.txt", "stdout");

        assertThat(kit().stress(job).passed()).isTrue();
        assertThat(narration()).contains("makes only one input", "slowest: case 1");
        assertThat(kit().stress(job.reference("echo 0.3333333")).toString())
                .contains("A tolerance of 1e-6 would pass it");
    }

    @Test
    void shrinkingNeedsNoValidator() throws IOException {
        Path big = write(
                "big.in",
                "300\n"
                        + IntStream.range(0, 300)
                                .mapToObj(index -> "" + (-5 - index * 7 % 11))
                                .collect(joining(" ")));

        assertThat(kit().shrink(job("sol.py").reference(file("brute.py")), big).toString())
                .contains("WA", "this smaller input fails too", "input:    1\n            -1\n");
    }

    @Test
    void aLooseValidatorDoesNotLiftTheStatedBounds() throws IOException {
        cases("3\n1 -2 3", "3", "5\n4 4 -1 7 2", "7");
        Job job = job("sol.py")
                .reference(file("brute.py"))
                .inputValidator(file("bounds.ctd"))
                .bounds("2 <= n <= 9");

        assertThat(List.of(
                        kit().stress(job).counterexample(),
                        kit().shrink(job, write("big.in", "4\n-1 -2 -1 -2\n")).counterexample()))
                .allMatch(found -> found.legal() && found.input().equals("2\n-1 -1\n"));
        assertRefused(
                () -> kit().shrink(
                                job("sol.py").reference(file("brute.py")).bounds("2 <= n <= 9"),
                                write("short.in", "3\n-1 -2\n")),
                "is not a legal input");
    }

    @Test
    void anInputThatWasSavedAsAGuessGivesNoVerdict() throws IOException {
        write("tests/random-1.in", "1\n-1\n");
        cases("3\n1 -2 3", "3");

        assertThat(kit().stress(job("sol.py").reference(file("brute.py")))
                        .counterexample()
                        .legal())
                .isFalse();
    }

    @Test
    void testsThatNoShapeFitsAreStillChanged() throws IOException {
        cases("70 80\n90 91 92\n50", "", "60\n61 62 63 64\n65 66\n67 68\n69 70 71", "", "55 56 57", "");
        script("count", "grep -c 58; true");
        Job job = job("count").reference("echo 0");

        assertThat(kit().stress(job).counterexample().doubts())
                .singleElement()
                .asString()
                .contains("changed sample");
    }

    @Test
    void aReferenceThatGivesUpOnATinyInputHidesNoLongerOne() throws IOException {
        cases("12 2", "", "45 3", "");
        write("sol.py", "print(int(input().split()[0]) == 30)");
        write("brute.py", "assert not input().endswith(' 1') or bytearray(1 << 50); print(False)");

        assertThat(kit().stress(job("sol.py").reference(file("brute.py")).count(300))
                        .counterexample()
                        .input())
                .startsWith("30 ");
    }

    @Test
    void aCheckerThatNeedsItsOwnAnswerFileFramesNobody() throws IOException {
        cases("3\n1 2 3", "secret");
        Job job = job("sol.py").checker(script("check", "grep -q secret $3"));

        assertRefused(() -> kit().stress(job), "passes only with its own answer file");
        assertRefused(() -> kit().shrink(job, file("tests/1.in")), "passes only with its own answer file");
        assertRefused(() -> kit().stress(job.reference(file("brute.py"))), "passes only with its own answer file");
    }

    @Test
    void whatCannotMakeLegalInputsSaysWhy() throws IOException {
        Job illegal = Job.empty().generator("sh -c 'echo 1; echo 0.5'").inputValidator(file("bounds.ctd"));
        Job broken = Job.empty().inputValidator(write("broken.ctd", "INT(1, 9, n) NEWLINE\nREP(m) END"));

        assertThatThrownBy(() -> inputs(illegal, InputSampler.Size.ANY, 1))
                .hasMessageContaining("made an illegal input");
        assertThatThrownBy(() -> inputs(broken, InputSampler.Size.ANY, 1))
                .hasMessageContaining("line 2 of the script: variable m undefined");
        assertRefused(() -> kit().stress(job("sol.py")), "nothing to make inputs from");
        cases("7", "7");
        assertRefused(
                () -> kit().stress(job("sol.py").inputValidator(file("bounds.ctd"))),
                "none of the tests is legal",
                "line 2 of the input");
        assertRefused(() -> kit().stress(job("sol.py").large()), "no bounds are known");
        assertThatThrownBy(() -> kit().stress(job("sol.py").reference("false")))
                .isInstanceOf(NoVerdictException.class)
                .hasMessageContaining("on the test 1");
    }
}
