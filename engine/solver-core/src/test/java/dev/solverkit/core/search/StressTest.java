package dev.solverkit.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressTest extends StressFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            python3 ~ gen.py   ~ import random as r, time; r.seed(time.time()); a = r.sample(range(1, 50), r.Random().randint(1, 9)); r.shuffle(a); print(len(a)); print(*a)
            python3 ~ gen.py   ~ from random import *; n = 1 + int(random() * 9); print(n); print(*[choice(range(1, 50)) + getrandbits(1) for _ in range(n)])
            gcc     ~ gen.c    ~ int main() { int n = rand() % 9 + 1; printf("%d\\n", n); while (n--) printf("%d%c", rand() % 49 + 1, n ? 32 : 10); }
            g++     ~ gen.cpp  ~ int main() { std::mt19937 a(std::random_device{}()); std::mt19937_64 b; int n = a() % 9 + 1; printf("%d\\n", n); while (n--) printf("%d%c", n % 2 ? int(b() % 49 + 1) : std::uniform_int_distribution<int>(1, 49)(a), n ? 32 : 10); }
            sh      ~ Gen.java ~ import java.util.*; class Gen { public static void main(String[] x) { int n = 1 + (int) (Math.random() * 9); System.out.println(n); var a = new ArrayList<String>(); while (n-- > 0) a.add("" + new Random().nextInt(1, 50)); Collections.shuffle(a); System.out.println(String.join(" ", a)); } }
            sh      ~ Gen.java ~ class Gen { public static void main(String[] x) { int n = new java.util.SplittableRandom().nextInt(9) + 1; System.out.println(n); while (n-- > 0) System.out.print(java.util.concurrent.ThreadLocalRandom.current().nextLong(1, 50) + (n > 0 ? " " : "\\n")); } }
            """)
    void eachKindOfRandomnessIsSuppliedAndShrunk(String tool, String file, String source) throws IOException {
        needs(tool);
        writeGenerator(file, source);
        write("sol.py", "n = int(input()); a = list(map(int, input().split())); print(sum(a) + (max(a) > 40))");

        Counterexample found = stress(file, 5000, 2).counterexample();

        assertThat(found.input()).isEqualTo("1\n41\n");
        assertThat(found.shrinking()).isEqualTo(Reduction.End.FINISHED);
    }

    @Test
    void aSeedGivesOneResultWithAnyNumberOfJobs() throws IOException {
        write("gen.py", "import random; print(1); print(random.randint(1, 100))");
        write("sol.py", "input(); n = int(input()); print(n + (n == 77))");

        StressReport alone = stress("gen.py", 300, 1);

        assertThat(alone.counterexample().input()).isEqualTo("1\n77\n");
        assertThat(stress("gen.py", 300, 3).count()).isEqualTo(alone.count());
    }

    @Test
    void aGeneratorThatRunsDryIsNotSaidToHaveNoOtherInput() throws IOException {
        write("gen.py", "import random; print(1); print(random.randint(1, 150))");
        write("sol.py", SUM);

        assertThat(stress("gen.py", 1000, 2))
                .returns(150L, StressReport::count)
                .returns(StressReport.Supply.DRY, StressReport::supply);
        assertThat(narration()).contains("150 cases, after which the generator made no new input");
    }

    @Test
    void aGeneratorWithItsOwnRandomnessIsSearchedByItsSeeds() throws IOException {
        write("gen.sh", "echo 1; echo $(($1 % 100000 + $2))");
        write("sol.py", "input(); n = int(input()); print(n + (n >= 50))");

        Counterexample found = stress("sh @/gen.sh {seed} 7", 100, 2).counterexample();

        assertThat(found.input()).isEqualTo("1\n50\n");
        assertThat(narration())
                .contains("not steered, since it was not given as a source file")
                .doesNotContain("guessed");
    }

    @Test
    void bytesThatAreNotUtf8ReachTheSolutionAndTheSavedFiles() throws IOException {
        write("gen.py", "import random, sys; sys.stdout.buffer.write(bytes([random.randint(250, 255), 10]))");
        write("brute.py", "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())");
        write("sol.py", "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read().replace(bytes([253]), b'?'))");

        Counterexample found = stress("gen.py", 100, 1).counterexample();
        Path saved = new SavedCases(folder.resolve("saved"), "stress", Formats.installed())
                .add(found.input(), Optional.of(found.expected()));

        assertThat(saved).hasBinaryContent(new byte[] {(byte) 253, 10});
        assertThat(saved.resolveSibling("stress-1.out")).hasSameBinaryContentAs(saved);
    }

    @Test
    void aLoopThatRejectsSmallDrawsOnlyLosesThoseInputs() throws IOException {
        write(
                "gen.py",
                "import random\na = b = 0\nwhile a == b: a, b = random.randint(1, 9), random.randint(1, 9)\nprint(2); print(a, b)");
        write("sol.py", "print(0)");

        assertThat(stress("gen.py", 100, 2).counterexample().input()).isEqualTo("2\n1 2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gen.py   | raise Exception("oops") | the generator .*gen.py ended with exit code 1 .*got the seed \\d+.* | oops
            gen.py   | pass                    | the generator .* printed nothing.* | ''
            brute.py | raise Exception("oops") | the reference .*brute.py ended with exit code 1 .*from seed 1.* | oops
            brute.py | pass                    | the reference .* printed nothing.* | ''
            """)
    void aBrokenHelperIsNamedWithTheSeedAndItsWords(String file, String source, String message, String detail)
            throws IOException {
        write("gen.py", "import random; print(1); print(random.randint(1, 9))");
        write("sol.py", SUM);
        write(file, source);

        assertThatThrownBy(() -> stress("gen.py", 100, 2))
                .hasMessageMatching(message)
                .isInstanceOfSatisfying(
                        NoVerdictException.class,
                        fault -> assertThat(fault.detail()).contains(detail));
    }
}
