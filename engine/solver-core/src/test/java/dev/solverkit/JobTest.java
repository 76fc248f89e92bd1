package dev.solverkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Example;
import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.KitFixture;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.core.judge.TestReports;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.StressReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class JobTest extends KitFixture {
    @SolverInfo(id = "double")
    @Example(input = "2", output = "4")
    public static final class Doubling implements Verifiable {
        @Override
        public void solve(Input in, PrintWriter out) {
            out.println(2 * in.nextInt());
        }

        @Override
        public void bruteForce(Input in, PrintWriter out) {
            int number = in.nextInt();
            out.println(number + number);
        }

        @Override
        public String generate(Choices choices) {
            return choices.between(0, 9) + "\n";
        }
    }

    /** Agrees with doubling only on 0 and 2. */
    @SolverInfo(id = "square")
    public static final class Squaring implements Solver {
        @Override
        public void solve(Input in, PrintWriter out) {
            int number = in.nextInt("n", 0, 9);
            out.println(number * number);
        }
    }

    @Test
    void aSolverOnTheClassPathIsFoundByItsId() throws IOException {
        write("classes/" + Catalog.SERVICE_FILE, Doubling.class.getName());
        withOnClassPath(() -> {
            assertThat(kit().test(Job.of("double")).passed()).isTrue();
            assertThat(kit().stress(Job.of("double").program("cat"))
                            .counterexample()
                            .input())
                    .isEqualTo("1\n");
            assertThat(kit().stress(Job.of(Squaring.class).reference("double").generator("double"))
                            .counterexample()
                            .expected())
                    .isEqualTo("2\n");
            assertRefused(() -> kit().test(Job.of("doubel")), "Did you mean double?");
        });
    }

    /** Runs some assertions with the folder {@code classes} on the class path. */
    private void withOnClassPath(Executable assertions) throws IOException {
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {file("classes").toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            assertAll(assertions);
        } finally {
            Thread.currentThread().setContextClassLoader(own);
        }
    }

    /** The id is also the name of a command, which must not be started in the solver's place. */
    @Test
    void aSolverIsNotItsOwnReferenceUnderItsOtherName() throws IOException {
        write("classes/" + Catalog.SERVICE_FILE, SolverKitTest.Echo.class.getName());
        withOnClassPath(() -> {
            for (Job job : List.of(
                    Job.of("echo").reference(SolverKitTest.Echo.class),
                    Job.of(SolverKitTest.Echo.class).reference("echo"))) {
                assertThat(kit().stress(job.count(500)).counterexample().input())
                        .isEqualTo("64\n");
            }
        });
    }

    @Test
    void aHelpersFileIsNeededOnlyWhenTheJobRuns() throws IOException {
        cases("1", "1");
        Job job = Job.of(script("sol", "cat")).checker(file("check"));
        assertRefused(() -> kit().test(job), "check: no such file");

        script("check", "exit 0");

        assertThat(kit().test(job).passed()).isTrue();
    }

    @Test
    void aGameThatDoesNotCompileIsNoFaultOfTheSolution() throws IOException {
        cases("1", "1");
        Job job = Job.of(script("sol", "cat"))
                .grundyValues()
                .reference(write("Game.java", "@dev.solverkit.api.SolverInfo(id = \"g\") public class Game { ! }"));

        assertThatThrownBy(() -> kit().test(job)).isInstanceOf(NoVerdictException.class);
    }

    @Test
    void aClassServesAsTheReferenceAndTheGenerator() throws IOException {
        script("cat", "cat");

        assertThat(kit().stress(job("cat").reference(Doubling.class).generator(Doubling.class))
                        .counterexample()
                        .expected())
                .isEqualTo("2\n");
        assertRefused(() -> kit().stress(job("cat").generator(Squaring.class)), "has no generator");
    }

    @Test
    void aSolversOwnReadsMakeItsInputs() throws IOException {
        StressReport report = kit().stress(Job.of(Squaring.class).reference(Doubling.class));

        assertThat(report.inputsFrom()).isEqualTo(InputOrigin.VALIDATOR);
        assertThat(report.counterexample())
                .returns("1\n", Counterexample::input)
                .returns(true, Counterexample::validated);
    }

    @Test
    void aClassOfProgramsIsJudgedOnTheSameCasesAndAMissingOneStopsNoOther() throws IOException {
        cases("1", "1", "2", "2");
        Job job = Job.empty()
                .solution(script("right", "cat"))
                .solution(script("wrong", "echo 1"))
                .solution(file("absent.py").toString())
                .program("false");

        TestReports results = kit().testAll(job.timeLimit(Duration.ofSeconds(30)));

        assertThat(results.reports()).map(JudgingFixture::verdicts).containsExactly("AC AC", "AC WA", "JE", "RTE RTE");
        assertThat(results.refused()).containsExactly(file("absent.py").toString());
        assertThat(results.toString())
                .containsSubsequence(
                        "right: passed: 2 AC", "wrong: failed: 1 AC, 1 WA", "\nWA 2 (", "  expected: 2\n  actual:   1");
        assertThat(events).last().isInstanceOfSatisfying(Overview.class, overview -> {
            assertThat(overview.summary()).isEqualTo("failed: 4 programs, 1 AC, 1 WA, 1 RTE, 1 JE");
            assertThat(overview.rows()).map(Overview.Row::accepted).containsExactly(2L, 1L, 0L, 0L);
        });
        assertRefused(() -> kit().test(job), "exactly one solution");
    }

    @Test
    void withNoSolutionEverySolverInThePluginsIsJudged() throws IOException {
        assertRefused(() -> kit().testAll(Job.empty()), "no solver to test");
        String source =
                "import dev.solverkit.api.*; @SolverInfo(id = \"%s\") %s public class %1$s implements Solver { public void solve(Input in, java.io.PrintWriter out) { out.println(1); } }";
        write("plugins/A.java", source.formatted("A", ""));
        write("plugins/B.java", source.formatted("B", "@Example(input = \"0\", output = \"1\")"));

        assertThat(kit().testAll(Job.empty()))
                .returns(List.of("A"), TestReports::refused)
                .returns(1, results -> results.reports().size());
        assertThat(kit().testAll(Job.empty().failFast()).reports()).isEmpty();
    }

    @Test
    void keptFailuresHoldTheWholeInputAndRunFirstTheNextTime() throws IOException {
        String input = "3\n" + "1 2\n".repeat(2) + "7 ".repeat(200) + "\n";
        cases("1", "3\n3\n1", input, "3\n3\n1400");
        script("sol", "echo 3; echo 3; echo 1");

        List<Excerpt> excerpts =
                kit().test(job("sol").keepFailures(true)).failures().get(0).excerpts();

        assertThat(excerpts)
                .last()
                .returns(Excerpt.FILES, Excerpt::label)
                .satisfies(files -> assertThat(Path.of(files.lines().get(0))).hasContent(input));
        assertThat(verdicts(kit().test(job("sol").keepFailures(true).failFast())))
                .isEqualTo("WA");
        assertThat(kit().test(job("sol").expect(Verdict.WA)).passed()).isTrue();
    }

    @Test
    void settingsThatContradictEachOtherAreRefused() throws IOException {
        cases("1", "1");
        script("sol", "cat");

        assertRefused(() -> kit().test(job("sol").outputValidator("true").ignoreCase()), "only one way");
        assertRefused(() -> kit().test(job("sol").checker("bounds.ctd")), "checks inputs and not outputs");
        assertRefused(() -> kit().test(job("sol").compilerFlags(List.of("-O1"))), "no compiler");
        assertRefused(() -> kit().test(job("sol").grundyValues()), "need a game's rules");
        assertRefused(() -> kit().test(job("sol").grundyValues().reference("sh -c cat")), "only gives answers");
        assertRefused(() -> kit().test(job("sol").writeAnswers()), "needs a program");
        assertRefused(() -> kit().test(job("sol").jobs(0)), "jobs must be");
    }
}
