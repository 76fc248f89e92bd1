import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.solverkit.api.Outcome;
import dev.solverkit.dirichlet.DirichletGame;
import dev.solverkit.games.Retrograde;
import dev.solverkit.powers.Player;
import dev.solverkit.powers.PowersGame;
import dev.solverkit.stones.StonesGame;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LibraryTest {
    @Test
    void theTypedClassesAndTheEngineNeedNoRunner() {
        assertEquals(Outcome.DRAW, DirichletGame.outcome(1, 4, 10));
        assertEquals(Player.VASYA, PowersGame.winner(10));
        assertEquals(40, StonesGame.countWins(1, 1, 100));
        assertEquals(
                Outcome.WIN,
                Retrograde.solve(left -> left == 0 ? List.of() : List.of(left - 1), 3)
                        .outcome(3));
    }

    @Test
    void theProblemsBringInTheApiAndTheEngineAndNothingElse() {
        assertEquals(
                List.of("solver-api", "solver-dirichlet", "solver-games", "solver-powers", "solver-stones"),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> new File(entry).getName())
                        .filter(name -> !name.matches("(junit|opentest4j|apiguardian).*|(test-)?classes"))
                        .map(name -> name.replaceFirst("-[0-9.]+jar$", ""))
                        .sorted()
                        .toList());
    }

    @Test
    void aPublishedPomNeedsNoParent() throws Exception {
        Path jar = Path.of(PowersGame.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());

        assertFalse(Files.readString(Path.of(jar.toString().replaceFirst("jar$", "pom")))
                .contains("<parent>"));
    }
}
