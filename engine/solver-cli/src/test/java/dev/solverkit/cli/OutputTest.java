package dev.solverkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.report.Narrator;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutputTest extends CommandFixture {
    record Point(int x, String name) {}

    @Test
    void aCellThatLooksLikeAFormulaStaysText() throws IOException {
        Csv.write(List.of(List.of("=1+1", " @x", "-2", "a,b")), terminal.out());

        assertThat(out()).isEqualTo("'=1+1,' @x,-2,\"a,b\"\n");
    }

    @Test
    void jsonIsOneLineToWhichNothingMayBeAdded() {
        Json.print(new Point(1, "a"), terminal);

        assertThat(out()).isEqualTo("{\"x\":1,\"name\":\"a\"}\n");
        assertThat(terminal.isForMachines()).isTrue();
    }

    @Test
    void aPipeGetsNoStatusAndNoControlCharacter() {
        terminal.status("building");
        terminal.clearScreen();
        terminal.print(new Narrator.Line(Narrator.Tone.BAD, "a\u001bb"));

        assertThat(out() + err()).isEqualTo("a\\u001Bb\n");
    }
}
