package dev.solverkit.cli.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.cli.CommandFixture;
import dev.solverkit.cli.SolverCrashed;
import dev.solverkit.cli.host.ProgramHost;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.resolve.Programs;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class SweepTest extends CommandFixture {
    private Table table;

    @Test
    void theLastValueChangesFastestAndARefusedInputIsAnEmptyCell() throws IOException {
        String solver = writeSolver("", "out.println(n * in.nextInt(\"b\", 1, 9));");

        assertThat(fill(solver, "A", "B", "--for", "A=1..4..3", "--for", "B=0..2"))
                .isEmpty();

        assertThat(IntStream.range(0, table.size()).mapToObj(table::cell)).containsExactly("", "1", "2", "", "4", "8");
        assertThat(List.of(table.corner(), table.heading(2), table.rows().label(1), table.cell(1, 2)))
                .containsExactly("A\\B", "2", "4", "8");
        assertThat(table.answers()).containsExactly("1", "2", "4", "8").allMatch(Table::isNumber);
    }

    @Test
    void aCrashCostsOneCellAndIsThrownAtTheEnd() throws IOException {
        String solver = writeSolver("", "out.println(6 / n);");

        assertThatThrownBy(() -> fill(solver, "N", "--for", "N=-1..1"))
                .hasMessageStartingWith("input \"0\": a threw java.lang.ArithmeticException")
                .isInstanceOfSatisfying(
                        SolverCrashed.class,
                        crash -> assertThat(crash.exceptionClass()).hasValue("java.lang.ArithmeticException"));
        assertThat(IntStream.range(0, 3).mapToObj(table::cell)).containsExactly("-6", "RTE", "6");
    }

    @Test
    void anEmptyTableSaysWhy() throws IOException {
        assertThat(fill(writeSolver("", ""), "N", "--for", "N=1..2"))
                .get()
                .asString()
                .contains("wrote nothing");
        assertThat(fill("sh -c true", "N", "--for", "N=1..2")).hasValue("sh -c true printed nothing");
    }

    @Test
    void anyProgramCanAnswer() throws IOException {
        fill("tr 1 x", "N", "--for", "N=10..12");
        injector.getInstance(ProgramHost.class)
                .run(injector.getInstance(Programs.class).answering("tr t T"), terminal.in(), false);

        assertThat(table.answers()).containsExactly("x0", "x2", "xx");
        assertThat(out()).isEqualTo("Typed\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            N                                                         | a --for for each
            N --for N=2..1                                            | --for must be like
            N --for M=1..2                                            | names M
            N --for N=1..2 --for N=3..4                               | names N twice
            N --for N=0..1000000                                      | 1000000 cells
            N --for=N=1..1 --for=N=1..1 --for=N=1..1 --for=N=1..1 --for=N=1..1 | there are 5 --for
            """)
    void aBadSweepIsRefused(String arguments, String message) {
        assertThatThrownBy(() -> fill(("a " + arguments).split(" ")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anAxisStretchesOnlyAsFarAsALongAllows() {
        assertThat(Axis.parse("N=0..9..3").stretched(2)).hasToString("N=0..21..3");
        assertThat(Axis.parse("N=9223372036854775806..9223372036854775807")
                        .stretched(9)
                        .size())
                .isEqualTo(2);
    }

    private Optional<String> fill(String... arguments) throws IOException {
        SweepOptions sweep = CommandLine.populateCommand(new SweepOptions(), arguments);
        table = sweep.table();
        return injector.getInstance(Sweep.class).fill(table, sweep, false);
    }
}
