package dev.solverkit.exec.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramFinderTest extends ProgramFixture {
    private final ProgramFinder finder = new ProgramFinder(toolchain().languages(), List.of());

    @Test
    void aPythonCommandIsAlsoASource() throws IOException {
        needs("python3");
        Path script = write("gen.py", "");

        Program.Source source = (Program.Source) finder.asSource(program("python3 @/gen.py 5"));

        assertThat(source.place()).contains(script);
        assertThat(source.arguments()).containsExactly("5");
        assertThat(finder.asSource(program("cat @/gen.py"))).isInstanceOf(Program.Command.class);
    }

    @Test
    void theSourcesAroundAFileIncludeAHeaderOutsideItsFolder() throws IOException {
        Path source = write("a/sol.cpp", "#include \"../template.h\"");
        List<Path> others = List.of(write("template.h", ""), write("a/lib/dsu.hpp", ""));
        write("a/notes.txt", "");

        assertThat(finder.sourcesAround(source)).hasSize(3).contains(source).containsAll(others);
        assertThat(finder.sourcesAround(folder.resolve("a/notes.txt"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            notes.txt | it is not executable, and no language has its ending
            sol.jar   | as a jar
            """)
    void aFileThatCannotBeRunIsRefused(String file, String message) throws IOException {
        write(file, "text");

        assertThatThrownBy(() -> program(file))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anExtensionAddsALanguageButTakesNoEndingFromAnother() {
        record Defined(String id, Map<String, String> values) implements LanguageDefinition {}
        Languages languages = new Languages(Optional.empty(), platform, none -> {});

        languages.add(new Defined("awk", Map.of("endings", ".awk", "run", "absent-awk -f {source}")));

        assertThat(languages.withId("awk").orElseThrow().missingTool(platform)).contains("absent-awk");
        assertThatThrownBy(() -> languages.add(new Defined("tcc", Map.of("endings", ".c", "run", "tcc"))))
                .hasMessageContaining("an ending of C");
        assertThatThrownBy(() -> languages.add(new Defined("half", Map.of("run", "half"))))
                .hasMessageContaining("needs the keys endings and run");
    }

    @Test
    void aPackagesFilesAreBuiltWithASolutionOfTheirLanguage() throws IOException {
        Language shell = new Language("sh", Map.of("endings", List.of(".sh"), "run", List.of("sh", "{source}")));
        Map<String, ByteSource> included =
                Map.of("sh/data", ByteSource.of("own"), "default/data", ByteSource.of("default"));
        Program onDisk = Program.Source.at("a.sh", write("a.sh", "cat data"), shell);
        Program packaged =
                Program.Source.inPackage("a.sh", Map.of("a.sh", ByteSource.of("cat data")), shell, Optional.empty());

        for (Program program : List.of(onDisk, packaged)) {
            try (Scratch scratch = new Scratch();
                    Runner runner = new Builder(toolchain(), scratch)
                            .build(program, included)
                            .orNoVerdict("the solution")
                            .open(RunOptions.of(Limits.HELPER), scratch)) {
                assertThat(runner.run(Content.EMPTY).output().text()).isEqualTo("own");
            }
        }
    }
}
