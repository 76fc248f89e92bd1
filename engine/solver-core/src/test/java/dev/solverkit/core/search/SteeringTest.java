package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.generation.BuiltGenerator;
import dev.solverkit.core.generation.ProgramGenerator;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.choice.Recipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a generator gets from a search, and what the report says of it. */
class SteeringTest extends StressFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            gcc     ~ gen.c  ~ 1   ~ 0          ~ int main(int n, char **v) { printf("1\\n%d\\n", atoi(v[1]) <= 3 ? 0 : rand() % 50 + 1); }
            python3 ~ gen.py ~ 490 ~ 1000000000 ~ import random, sys; n = random.randint(1, 3); print(1); print(10**9 if int(sys.argv[1]) % 500 == 0 else n)
            """)
    void aBranchOnTheSeedIsReached(String tool, String file, long seed, String input, String source)
            throws IOException {
        needs(tool);
        writeGenerator(file, source);
        write("sol.py", "input(); n = int(input()); print(n if 1 <= n <= 50 else -1)");

        assertThat(stress(program(file), seed, 1000, 1).counterexample().input())
                .isEqualTo("1\n" + input + "\n");
    }

    @Test
    void seedsCountUpFromTheFirst() throws IOException {
        write("gen.py", "import sys; print(1); print(sys.argv[1])");
        write("sol.py", "input(); n = int(input()); print(n if 41 <= n <= 60 else -1)");

        assertThat(stress(program("gen.py"), 41, 20, 2))
                .returns(20L, StressReport::count)
                .returns(null, StressReport::counterexample);
        assertThat(narration()).contains("not steered, since it took none of the random numbers");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*set('abcdefgh')", "os.urandom(8)"})
    void theHashSeedAndTheSystemsBytesVaryAndFollowFromTheSeed(String values) throws IOException {
        needs("python3");
        write("gen.py", "import os; print(" + values + ")");

        List<String> inputs = generate("gen.py", 1, 2, 1);

        assertThat(inputs.get(0)).isNotEqualTo(inputs.get(1)).isEqualTo(inputs.get(2));
    }

    /** Each prints two rows from one seed, and a third from another. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            python3 ~ gen.py   ~ from random import *; import sys; s = int(sys.argv[1]); [print(*Random(t).sample(range(99), 3)) for t in (s, s, s + 1)]
            python3 ~ gen.py   ~ from random import *; [print(seed(t) or randint(1, 99), random()) for t in (5, 5, 6)]
            python3 ~ gen.py   ~ from random import *; s = getstate(); print(random()); setstate(s); print(random()); print(random())
            gcc     ~ gen.c    ~ int main() { for (int i = 0; i < 3; i++) { srand(i / 2); printf("%d ", rand()); printf("%ld\\n", random()); } }
            g++     ~ gen.cpp  ~ int main() { for (int i = 0; i < 3; i++) { std::mt19937 a(i / 2); std::minstd_rand b(7 + i / 2); printf("%d %d\\n", std::uniform_int_distribution<int>(1, 99)(a), int(b())); } }
            sh      ~ Gen.java ~ class Gen { public static void main(String[] x) { for (int i = 0; i < 3; i++) { var r = new java.util.Random(i / 2); System.out.println(r.nextInt(99) + " " + r.nextDouble()); } } }
            """)
    void equalSeedsGiveEqualDraws(String tool, String file, String source) throws IOException {
        needs(tool);
        writeGenerator(file, source);

        assertThat(generate(file, 1, 1)).hasSize(2).allSatisfy(input -> {
            List<String> rows = input.lines().toList();
            assertThat(rows.get(0)).isEqualTo(rows.get(1)).isNotEqualTo(rows.get(2));
        });
    }

    @Test
    void randintStartsAtZeroAlsoWhereItDoesNotCallRandrange() throws IOException {
        write("newer/sitecustomize.py", """
                import random
                random.Random.randint = lambda self, a, b: a + self._randbelow(b - a + 1)
                random.randint = random._inst.randint
                """);
        write("gen.py", "import random; print(1); print(random.randint(-10**9, 10**9))");
        write("sol.py", "input(); n = int(input()); print(n + (n in (-3, 7)))");

        Program generator = compiledBy("gen.py", "env", "PYTHONPATH=" + folder.resolve("newer"), "python3");

        assertThat(stress(generator, 1, 100, 2).counterexample().input()).isEqualTo("1\n7\n");
    }

    @Test
    void aLibraryWhoseRandIsNotNoexceptIsSteered() throws IOException {
        needs("g++");
        Path header = write("apple.h", """
                #define rand libc_rand
                #define _GLIBCXX_INCLUDE_NEXT_C_HEADERS
                #include <stdlib.h>
                #undef _GLIBCXX_INCLUDE_NEXT_C_HEADERS
                #undef rand
                extern "C" int rand(void);
                """);
        write("gen.cpp", "#include <cstdio>\nint main() { printf(\"1\\n%d\\n\", rand()); }");
        write("sol.py", "input(); n = int(input()); print(n + (n == 3))");

        StressReport report = stress(compiledBy("gen.cpp", "g++", "-include", header.toString()), 1, 100, 2);

        assertThat(report.steering().obstacle()).isEmpty();
        assertThat(report.counterexample().input()).isEqualTo("1\n3\n");
    }

    @Test
    void aBuildThatCannotBeSteeredSaysWhy() throws IOException {
        needs("gcc");
        writeGenerator(
                "gen.c", "int solverkit_between; int main(int n, char **words) { printf(\"1\\n%s\\n\", words[1]); }");
        write("sol.py", SUM);

        assertThat(stress("gen.c", 5, 1).count()).isEqualTo(5);
        assertThat(narration())
                .contains(
                        "not steered, since it does not compile with SolverKit's random numbers", "solverkit_between");
    }

    @Test
    void javaIsSteeredWithItsUsersOwnOptions() throws IOException {
        write("Gen.java", """
                class Gen { public static void main(String[] a) {
                    int rows = 0;
                    assert ++rows > 0;
                    System.out.println(rows + "\\n" + new java.util.Random().nextInt(1000000000));
                } }
                """);
        write("sol.py", "input(); n = int(input()); print(n + (n > 2))");
        Program.Source plain = (Program.Source) program("Gen.java");
        Language asserting = plain.language().with("run", List.of("{java}", "-ea", "-cp", "{out}", "{class}"));

        StressReport report = stress(plain.with(asserting), 1, 100, 1);

        assertThat(report.counterexample().input()).isEqualTo("1\n3\n");
    }

    /** Returns an input of full size for each seed, of a search that starts at the first. */
    private List<String> generate(String file, long... seeds) throws IOException {
        List<String> inputs = new ArrayList<>();

        try (BuiltProblem problem = new BuiltProblem(Problem.UNSTATED, toolchain());
                ProgramGenerator generator = new ProgramGenerator(
                        BuiltGenerator.of(program(file), problem),
                        seeds[0],
                        problem.scratch().newFolder())) {
            for (long seed : seeds) {
                inputs.add(generator
                        .generate(Recipe.random(List.of(), seed, Recipe.FULL_SIZE))
                        .orElseThrow()
                        .input());
            }
        }
        return inputs;
    }

    private Program compiledBy(String file, String... compiler) throws IOException {
        Program.Source source = (Program.Source) program(file);
        return new Program.Source(
                file, source.files(), source.language().with("compiler", List.of(compiler)), List.of(), List.of());
    }
}
