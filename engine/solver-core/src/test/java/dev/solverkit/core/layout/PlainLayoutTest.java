package dev.solverkit.core.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainLayoutTest {
    @TempDir
    Path root;

    @Test
    void pairsByEndingInNaturalOrderAndPassesOverStrays() throws IOException {
        TestData data = new TestData(
                root,
                "10.in",
                "10.out",
                "2.in",
                "2.out",
                "2.ans",
                "2.desc",
                "README",
                "__MACOSX/._2.in",
                "._2.in",
                ".git/objects/12",
                "g/01",
                "g/01.a",
                "g/02",
                "lost.in",
                "lost.txt",
                "license-plate.in");

        assertThat(data.pairs())
                .containsExactly(
                        "2.in > 2.ans",
                        "10.in > 10.out",
                        "g/01 > g/01.a",
                        "g/02 > none",
                        "license-plate.in > none",
                        "lost.in > none");
    }

    @Test
    void pairsAFolderOfInputsWithTheOneBesideIt() throws IOException {
        TestData data = new TestData(
                root,
                "in/a.txt",
                "out/a.txt",
                "in/b.in",
                "out/b.out",
                "in/c",
                "in/README.md",
                "x/input/input0.txt",
                "x/output/output0.txt");

        assertThat(data.pairs())
                .containsExactly(
                        "in/a.txt > out/a.txt",
                        "in/b.in > out/b.out",
                        "in/c > none",
                        "x/input/input0.txt > x/output/output0.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1\n\n2\n", "\uFEFF1\r\n\r\n2\r\n", "1\r\r2\r", "1\n\n2"})
    void anInputReachesAProgramClean(String text) throws IOException {
        TestData data = new TestData(root, "1.out").with("1.in", text);
        assertThat(data.text(data.problem().tests().cases().get(0).input())).isEqualTo("1\n\n2\n");
    }

    @Test
    void aZipsNamesNeverBecomePaths() throws IOException {
        TestData data = new TestData(root, "1.in", "1.out");

        assertThat(data.pairs(data.zip(name -> "../" + name))).containsExactly("1.in > 1.out");
        assertThat(root.resolveSibling("1.in")).doesNotExist();
    }

    @Test
    void noCasesIsAnError() throws IOException {
        assertThatThrownBy(new TestData(root, "README")::problem).hasMessageStartingWith("no test cases in");
        assertThatThrownBy(() -> TestData.problemAt(root.resolve("absent"))).hasMessageContaining("no such file");
        Path notAZip = Files.writeString(root.resolve("1.zip"), "1");
        assertThatThrownBy(() -> TestData.problemAt(notAZip)).hasMessageContaining("as a zip");
    }

    @Test
    void oneRulePairsEveryWayOfNamingInOneFolder() throws IOException {
        List<String> pairs = Stream.of("""
            1.in 1.out, 2.in.txt 2.out.txt, input3.txt output3.txt, 4.inp 4.out, in5.txt ans5.txt, river.in.1 river.out.1,
            A.in1 A.ans1, 6.dat 6.ans, I.7 O.7, a.in a.out, i.in i.out, o.in o.a, 8.txt 8.ans, TEST9.IN TEST9.OUT,
            sampleInput10.txt sampleOutput10.txt, 11_in.txt 11_out.txt, input_12.dat output_12.dat, out_of_range.in out_of_range.out,
            check-in.in check-in.ans, sol13.in sol13.sol, res13.in res13.ok, input14.in output14.out, in15 15.expected,
            1-2.in 1-2.out, 1_2.in 1_2.out, x/inputs/a x/answers/a.txt, x/inputs/g/1.txt x/answers/g/1.txt, input.txt output.txt""".split(",\\s")).toList();

        assertThat(new TestData(root, String.join(" ", pairs).split(" ")).pairs())
                .containsExactlyInAnyOrderElementsOf(
                        pairs.stream().map(pair -> pair.replace(" ", " > ")).toList());
    }

    @Test
    void whatLooksLikeTestDataButPairsWithNothingCannotPass() throws IOException {
        TestData data = new TestData(
                        root,
                        "1.in",
                        "1.out",
                        "1.txt",
                        "2.out",
                        "output3.txt",
                        "4.q",
                        "input5.txt",
                        "notes.txt",
                        "sol.cpp",
                        "output.txt")
                .with("a.out", "\u007FELF")
                .with("a", "\u007FELF");

        assertThat(data.problem().tests().cases())
                .map(TestCase::name)
                .containsExactly("1", "2.out", "4.q", "input5", "output3.txt");
        assertThat(data.pairs()).containsExactly("1.in > 1.out", "JE", "4.q > none", "input5.txt > none", "JE");
    }

    @Test
    void oneFileStandsForItsCase() throws IOException {
        TestData data = new TestData(root, "1.in", "1.out", "2.in", "in/3.txt", "out/3.txt");
        Path folder = data.folder();

        assertThat(data.pairs(folder.resolve("1.in"))).containsExactly("1.in > 1.out");
        assertThat(data.pairs(folder.resolve("in/3.txt"))).containsExactly("in/3.txt > out/3.txt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1*    | 1 10 big/1
        2.in  | 2
        big   | big/1 big/3
        */3   | big/3
        """)
    void aGlobPicksCasesByNameOrGroup(String glob, String names) throws IOException {
        Suite suite = new TestData(root, "1.in", "2.in", "10.in", "big/1.in", "big/3.in")
                .problem()
                .tests();

        assertThat(suite.only(List.of(glob)).cases()).map(TestCase::name).containsExactly(names.split(" "));
        assertThatThrownBy(() -> suite.only(List.of(glob, "7"))).hasMessageContaining("matches no case");
    }
}
