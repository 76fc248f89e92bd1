package dev.solverkit.exec.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ProcessLayer;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityTest extends ProgramFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            print(a /b, a / 2, "https://example.org/tmp", open("/dev/stdin")) ~ repeatable
            import random                                                     ~ by chance
            print(time.time())                                                ~ by chance
            open("/etc/answers")                                              ~ none
            open(os.environ["ANSWERS"])                                       ~ none
            open(Path.home() / "answers")                                     ~ none
            subprocess.run("tool")                                            ~ none
            """)
    void aProgramThatMayReadItsSurroundingsHasNone(String source, String kind) throws IOException {
        assertThat(identity("#!/usr/bin/env python3\n" + source)
                        .map(found -> found.isRepeatable() ? "repeatable" : "by chance")
                        .orElse("none"))
                .isEqualTo(kind);
    }

    @Test
    void anotherSourceArgumentOrMachineGivesAnother() throws IOException {
        Platform here = platform.with(Map.of("PATH", "/bin"));
        platform = here;
        Identity plain = identity("1").orElseThrow();

        assertThat(identity("2")).isPresent().isNotEqualTo(Optional.of(plain));
        assertThat(plain.with(List.of("a b"))).isPresent().isNotEqualTo(plain.with(List.of("a", "b")));
        assertThat(plain.with(List.of("--words=" + folder))).isEmpty();
        platform = here.with(Map.of("PATH", "/bin", "COLUMNS", "80"));
        assertThat(identity("1")).hasValue(plain);
        for (Platform other : List.of(
                here.with(Map.of("PATH", "/bin", "PYTHONPATH", "lib")),
                new Platform(Platform.Os.WINDOWS, ProcessLayer.PORTABLE, here.environment(), List.of()),
                here.allowing(List.of(folder.toString())))) {
            platform = other;
            assertThat(identity("1")).isNotEqualTo(Optional.of(plain));
        }
    }

    private Optional<Identity> identity(String source) throws IOException {
        Language script =
                new Language("script", Map.of("endings", List.of(".s"), "run", List.of("interpreter", "{source}")));
        try (Scratch scratch = new Scratch()) {
            return new Builder(toolchain(), scratch)
                    .build(Program.Source.inPackage(
                            "a.s", Map.of("a.s", ByteSource.of(source)), script, Optional.empty()))
                    .orNoVerdict("the script")
                    .identity();
        }
    }
}
