package dev.solverkit.core.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import dev.solverkit.core.KitFixture;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.LanguageDefinition;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A package in a format of this test's own, whose programs are shell scripts in a language of this test's own. */
class SimpleFormatTest extends KitFixture {
    /** The settings file holds the tolerance. The programs in {@code accepted/} are the jury's solutions. */
    public static final class Task extends SimpleFormat {
        public Task() {
            super("task.cfg", "cases");
        }

        @Override
        protected void describe(Description task) throws IOException {
            task.tolerance(Double.parseDouble(task.text("task.cfg")));
            task.memoryLimitMegabytes(99);
            task.files().stream()
                    .filter(file -> file.endsWith(".q"))
                    .forEach(file -> task.addCase(file, file.replace(".q", ".r")));
            task.generator("gen.shl");
            task.reference("right.shl");
            task.inputValidator("legal.shl");
        }

        @Override
        public Jury jury(FileTree tree, String root, Toolchain toolchain) {
            Language shell = toolchain.languages().withId("shell").orElseThrow();
            return new Jury(
                    List.of(),
                    tree.namesIn(root + "accepted/").stream()
                            .<Program>map(name -> Program.Source.inPackage(
                                    name, Map.of("a.shl", tree.source(name)), shell, Optional.empty()))
                            .toList(),
                    List.of());
        }
    }

    public static final class Shell implements LanguageDefinition {
        @Override
        public String id() {
            return "shell";
        }

        @Override
        public Map<String, String> values() {
            return Map.of("endings", ".shl", "run", "sh {source}");
        }
    }

    @BeforeEach
    void writeThePluginAndThePackage() throws IOException {
        write("plugins/mine/META-INF/services/" + PackageFormat.class.getName(), Task.class.getName());
        write("plugins/mine/META-INF/services/" + LanguageDefinition.class.getName(), Shell.class.getName());
        write("task/task.cfg", "\uFEFF0.01\r\n");
        write("task/cases/a.q", "1");
        write("task/cases/a.r", "1");
        write("task/gen.shl", "echo $1");
        write("task/right.shl", "cat");
        write("task/legal.shl", "read n; [ \"$n\" -gt 0 ]");
        write("near.shl", "read n; echo $n.001");
        write("wrong.shl", "read n; echo $((n % 3))");
    }

    @ParameterizedTest
    @ValueSource(strings = {"task", "task.zip"})
    void aPackageGivesItsRulesAndItsPrograms(String task) throws IOException {
        tool("jar", "cMf", file("task.zip").toString(), "-C", folder.toString(), "task");

        assertThat(kit().test(file("near.shl"), file(task)).passed()).isTrue();
        assertThat(narration()).contains("1 case; limits 2 s, 99 MB", "within 0.01");
        assertThat(kit().stress(job("near.shl").tests(file(task)).count(5)).passed())
                .isTrue();
        assertThat(kit().stress(job("wrong.shl").tests(file(task)))
                        .counterexample()
                        .input())
                .isEqualTo("3\n");
        assertRefused(() -> kit().stress(job("task/right.shl").tests(file(task))), "is the package's own reference");
    }

    @Test
    void aSearchOnAWholePackageNamesTheAcceptedSolutionThatFails() throws IOException {
        write("task/accepted/a.shl", "cat");
        write("task/accepted/b.shl", "read n; echo $((n % 4))");

        assertThat(kit().stress(job("task")).toString())
                .contains("WA accepted/b.shl", "input:    4", "the input validator accepts it", "states no time limit");
        assertRefused(() -> kit().stress(job("task").program("cat")), "brings its own tests and solutions");
    }

    @Test
    void aCaseIsSavedOnlyWhereThePackageWouldReadIt() throws IOException {
        Job job = job("wrong.shl").tests(file("task")).save(file("task/cases"));
        assertRefused(() -> kit().stress(job), "would not read a new test");

        Files.move(file("task/cases/a.q"), file("task/cases/a.in"));
        Files.move(file("task/cases/a.r"), file("task/cases/a.out"));
        kit().stress(job);

        assertThat(verdicts(kit().test(file("wrong.shl"), file("task/cases")))).isEqualTo("AC WA");
        assertThat(verdicts(kit().test(file("wrong.shl"), file("task/cases/stress-1.in"))))
                .isEqualTo("WA");
    }

    @Test
    void aFormatThatThrowsGivesNoVerdict() throws IOException {
        write("task/task.cfg", "soon");

        assertThatThrownBy(() -> kit().test(file("near.shl"), file("task")))
                .isInstanceOf(NoVerdictException.class)
                .hasMessageContainingAll("cannot read the package", "soon");
    }
}
