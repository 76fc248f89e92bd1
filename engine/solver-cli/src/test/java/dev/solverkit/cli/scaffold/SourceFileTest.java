package dev.solverkit.cli.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.UsageException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFileTest {
    private static final String TEMPLATE = "\"@id@\" @class@ Input";

    @ParameterizedTest
    @CsvSource({
        "MaxSum.java, max-sum MaxSum",
        "B.java, B B",
        "1194D.java, 1194D Problem1194D",
        "two_piles.java, two_piles TwoPiles",
        "Input.java, input InputSolver"
    })
    void theIdAndTheClassAreNamedAfterTheFile(String file, String names, @TempDir Path folder) {
        SourceFile.write(folder.resolve(file), TEMPLATE);

        assertThat(folder.resolve(file)).hasContent("\"" + names.replace(" ", "\" ") + " Input");
    }

    @Test
    void aNameThatNoClassCanHaveIsRefused() {
        assertThatThrownBy(() -> SourceFile.requireGoodName(Path.of("a.b.java")))
                .isInstanceOf(UsageException.class);
    }

    @Test
    void aBundleNeverReplacesItsOwnSource() {
        assertThat(SourceFile.bundling(Path.of("my dir/A.java")))
                .isEqualTo("solver bundle 'my dir/A.java' --output Main.java");
        assertThat(SourceFile.bundling(Path.of("Main.java"))).isEqualTo("solver bundle Main.java");
    }
}
