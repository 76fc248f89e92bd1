package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Judges a solution from outside on a package, as {@code solver test} does. */
class JudgingTest {
    @TempDir
    Path root;

    private final List<String> told = new ArrayList<>();

    @Test
    void aValidatorHasTheTimeThatItsPackageAllows() throws IOException {
        Draft slow = draft("validation: custom\nlimits: {validation_time: 0.1}")
                .with("output_validators/v.sh", "sleep 1; exit 42");
        assertThat(judge("cat", slow)).isEqualTo(Verdict.JE);
        assertThat(draft("validation: custom")
                        .problem()
                        .rules()
                        .ofPackage()
                        .checkerLimits()
                        .timeMillis())
                .isEqualTo(60_000);
    }

    @Test
    void includedFilesAreBuiltWithTheSolution() throws IOException {
        Draft graded = draft("problem_format_version: draft\nconstants: {bonus: {value: 5}}")
                .with(
                        "include/c/grader.c",
                        "#include <stdio.h>\nint f(); int main() { printf(\"%d\", f() + {{bonus}}); }");
        assertThat(judge(
                        Files.writeString(root.resolve("f.c"), "int f() { return 2; }")
                                .toString(),
                        graded))
                .isEqualTo(Verdict.AC);
    }

    @Test
    void theHeaderSaysWhichLimitsAreNotThePackagesOwn() throws IOException {
        assertThat(judge("head -c 10000000 /dev/zero", draft(""))).isEqualTo(Verdict.OLE);
        assertThat(told.get(0)).contains("2 s (SolverKit's default), 2048 MB (the format's default), 8 MB of output");
    }

    private Draft draft(String settings) {
        return new Draft(root).with("problem.yaml", settings).cases("secret/1 7 7");
    }

    private Verdict judge(String program, Draft draft) throws IOException {

        Subject subject =
                Subject.of(new ProgramFinder(Toolchain.on(Platform.current()).languages(), List.of())
                        .find(program)
                        .orElseThrow());
        return new Judge(new Narrator(false, line -> told.add(line.text())))
                .test(subject, draft.folder(), TestOptions.DEFAULT)
                .cases()
                .get(0)
                .verdict();
    }
}
