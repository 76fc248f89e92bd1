package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Reads what the goals {@code run} and {@code bundle} left in the projects of {@code src/it} that bind them. */
class BoundGoalsIT {
    private static final Path GOOD = Path.of("target/it/good");

    @Test
    void runPrintsTheAnswerToTheConfiguredInput() {
        assertThat(GOOD.resolve("build.log")).content().containsPattern("(?m)^Petya$");
    }

    @Test
    void runFailsTheBuildAndSaysWhy() {
        assertThat(Path.of("target/it/bad/build.log"))
                .content()
                .containsPattern("on project run-exits: RTE: double .*exit code 0")
                .contains("on project run-without-input: give the input with");
    }

    @Test
    void bundleWritesAProgramThatNeedsNoLibrary() {
        assertThat(GOOD.resolve("variant/target/Main.java"))
                .content()
                .contains("public static void main", "nimSum")
                .doesNotContain("import dev.solverkit");
    }
}
