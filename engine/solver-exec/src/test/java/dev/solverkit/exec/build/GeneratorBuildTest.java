package dev.solverkit.exec.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.inputs.choice.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorBuildTest extends ProgramFixture {
    /** Each generator prints a number from 0 to at least 9, and the recipe makes that 5. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        python3 | gen.py   | import random; print(random.randint(0, 9))
        gcc     | gen.c    | int rand(void); int main() { __builtin_printf("%d", rand()); }
        sh      | Gen.java | class Gen { public static void main(String[] a) { System.out.print(new java.util.Random().nextInt(10)); } }
        """)
    void aGeneratorTakesItsRandomNumbersFromTheRecipe(String tool, String file, String source) throws IOException {
        needs(tool);
        write(file, source);
        try (Scratch scratch = new Scratch()) {
            Builder.GeneratorBuild built = new Builder(toolchain(), scratch).buildGenerator(program(file));
            Path exchange = scratch.newFolder();
            Path recipe = Files.write(
                    exchange.resolve("recipe"), Recipe.replay(List.of(5L), 1).encode());
            RunOptions options = RunOptions.of(Limits.HELPER)
                    .exchanging(
                            exchange, Map.of("SOLVER_RECIPE", recipe.toString(), "SOLVER_DRAWS", exchange + "/draws"));

            assertThat(built.obstacle()).isEmpty();
            try (Runner runner = built.build().orNoVerdict("the generator").open(options, scratch)) {
                assertThat(runner.run(Content.EMPTY).output().text().strip()).isEqualTo("5");
                assertThat(runner.attempt(Content.EMPTY, run -> true)
                                .output()
                                .text()
                                .strip())
                        .isEqualTo("5");
            }
        }
    }

    @Test
    void aGeneratorWhoseRandomNumbersCannotBeSuppliedIsStillBuilt() throws IOException {
        needs("gcc");
        write("clash.c", "int solverkit_rand(void) { return 0; } int solverkit_between; int main() {}");
        try (Scratch scratch = new Scratch()) {
            Builder builder = new Builder(toolchain(), scratch).uncached();
            Builder.GeneratorBuild clashing = builder.buildGenerator(program("clash.c"));

            assertThat(clashing.build()).isInstanceOf(Build.Built.class);
            assertThat(clashing.obstacle().orElseThrow()).contains("multiple definition");
            assertThat(builder.buildGenerator(program("echo 1")).obstacle())
                    .contains("it was not given as a source file");
            assertThat(builder.buildBackwards(program("clash.c"))).isEmpty();
        }
    }
}
