package dev.solverkit.cli.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.cli.CommandFixture;
import dev.solverkit.exec.plugin.Task;
import java.io.IOException;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one input leaves in a static field must not change the answer to the next. */
class InputSeriesTest extends CommandFixture {
    @Test
    void aFieldThatOnlyTheFirstInputSetsCausesNoFalseAnswerOrCrash() throws IOException {
        String solver =
                writeSolver("static int[] a;", "if (a == null) a = new int[n]; a[n - 1] = 1; out.println(a.length);");

        assertThat(answers(solver, "1 2 1")).isEqualTo("1 2 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            static int seen;                                                 ~ n == 0 ? 0 : seen++
            static final int[][] SEEN = {{0}};                               ~ n == 0 ? 0 : SEEN[0][0]++
            static final List<Integer> SEEN = new ArrayList<>();             ~ n == 0 || !SEEN.add(n) ? 0 : SEEN.size() - 1
            static final Map<Integer, Integer> SEEN = new TreeMap<>();       ~ n == 0 ? 0 : SEEN.computeIfAbsent(0, k -> n) - n
            static final Iterator<Integer> I = List.of(0).iterator();        ~ n == 0 ? 0 : I.next()
            static class Late { static int seen; }                           ~ n == 0 ? 0 : Late.seen++
            static class Box { int seen; } static final Box BOX = new Box(); ~ n == 0 ? 0 : BOX.seen++
            """)
    void aFieldThatFirstChangesLateChangesNoAnswer(String fields, String answer) throws IOException {
        String solver = writeSolver(fields, "out.println(" + answer + ");");

        assertThat(answers(solver, "0 ".repeat(1500) + "1 2 3"))
                .isEqualTo("0 ".repeat(1503).strip());
    }

    @Test
    void aStaticBlockSeesWhatItsOwnInputHasSet() throws IOException {
        String solver = writeSolver(
                "static int size; static class Table { static final int[] A = new int[size]; }",
                "size = n; Table.A[n - 1] = 1; out.println(Table.A.length);");

        assertThat(answers(solver, "3 4 5")).isEqualTo("3 4 5");
    }

    @Test
    void aTableThatNoInputChangesIsBuiltOnlyAtTheStart() throws IOException {
        String solver = writeSolver(
                "static final int[] SQUARES = {0, 1, 4}; static { System.setProperty(\"built\", \"\" + (Integer.getInteger(\"built\", 0) + 1)); }",
                "out.println(SQUARES[n]);");

        assertThat(answers(solver, "2 ".repeat(100))).isEqualTo("4 ".repeat(100).strip());
        assertThat(System.clearProperty("built")).isEqualTo("2");
    }

    /** The solver prints how often its memo has been used, and keeps its input in a field. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            int rule;                                         ~ rule = n;              ~ 1 2 1 3
            final int[] rule = {0};                           ~ rule[0] = n;           ~ 1 2 1 3
            final Map<Integer, A> rule = new HashMap<>();     ~ rule.put(n, this);     ~ 1 2 1 3
            Object rule;                                      ~ rule = new Random(n);  ~ 1 1 1 1
            """)
    void aMemoIsSharedOnlyBetweenEqualFields(String field, String assignment, String uses) throws IOException {
        String solver = writeSource("""
                implements Solver, Hosted {
                    %s
                    Host host;
                    public void attach(Host host) { this.host = host; }
                    public void solve(Input in, PrintWriter out) {
                        int n = in.nextInt(); %s
                        out.println(host.memo().merge("uses", 1, (one, other) -> (Integer) one + 1));
                    }
                }""".formatted(field, assignment));

        assertThat(answers(solver, "7 7 8 7")).isEqualTo(uses);
    }

    private String answers(String solver, String inputs) throws IOException {
        StringJoiner answers = new StringJoiner(" ");
        injector.getInstance(SolverHost.class).run(solvers.solver(solver), "", calls -> {
            Answerer answerer = calls.answerer(Task.SOLVE);
            Stream.of(inputs.split(" "))
                    .forEach(input -> answers.add(answerer.answer(input).strip()));
        });
        assertThat(err()).isEmpty();
        return answers.toString();
    }
}
