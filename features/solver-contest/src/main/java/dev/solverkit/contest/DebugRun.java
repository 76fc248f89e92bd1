package dev.solverkit.contest;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.judge.KeptFailures;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.run.Executable;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A failed case of a source, to be run again in a debug build. That changes no verdict.
 *
 * @param name the name of the case
 * @param input the input that a search found. A test's input has already been saved to a file
 */
record DebugRun(Subject subject, Language language, Rules rules, String name, Optional<String> input) {
    private static final String PROGRAM = "main";

    /**
     * Returns none unless the program's language has a debugger, and the problem is not interactive and has one pass.
     */
    static Optional<DebugRun> of(Subject subject, Conditions conditions, String name, Optional<String> input) {
        return subject.program() instanceof Program.Source source
                        && conditions.rules().canSanitize(source)
                ? Optional.of(new DebugRun(subject, source.language(), conditions.rules(), name, input))
                : Optional.empty();
    }

    /** Returns a sanitizer's report if there is one, and the command that runs the case under a debugger. */
    List<String> explain(Toolchain toolchain) {
        Optional<KeptFailures> kept = KeptFailures.of(subject, toolchain);
        if (kept.isEmpty() || (input.isEmpty() && !Files.exists(kept.get().input(name)))) {
            return List.of();
        }
        try (BuiltProblem problem = new BuiltProblem(Problem.of(Suite.EMPTY, rules.sanitized()), toolchain)) {
            BuiltSolution solution = problem.solution(subject.program());
            if (!(solution.build() instanceof Executable built)) {
                return List.of(subject.name() + " does not build with sanitizers, so it was not checked with them");
            }
            return explain(solution, built, kept.get());
        } catch (IOException | NoVerdictException | UsageException e) {
            return List.of(subject.name() + " was not checked with sanitizers: " + e.getMessage());
        }
    }

    private List<String> explain(BuiltSolution solution, Executable built, KeptFailures kept) throws IOException {
        Path folder = kept.folder();
        Path file = kept.input(name);
        if (input.isPresent()) {
            Files.write(file, InputText.encode(input.get()));
        }
        List<String> lines = new ArrayList<>();
        // With --debug, the verdict already showed the sanitizer's report.
        if (!rules.building().debug()) {
            try (Grader grader = solution.newGrader(RunPurpose.suite(1))) {
                Execution run = grader.run(Content.ofFile(file));
                lines.addAll(run.hasSanitizerReport() ? List.of(run.message()) : List.of());
            }
        }
        Files.copy(
                Path.of(built.words().get(0)),
                folder.resolve(PROGRAM),
                StandardCopyOption.REPLACE_EXISTING,
                StandardCopyOption.COPY_ATTRIBUTES);
        FileIo io = rules.io().orElse(FileIo.STANDARD);
        if (io.readsFile() && !file.endsWith(io.input())) {
            Files.copy(file, folder.resolve(io.input()), StandardCopyOption.REPLACE_EXISTING);
        }
        lines.add("debug " + name + ": "
                + ShellWords.join(language.command(
                        "debugger",
                        Map.of(
                                "out",
                                List.of(folder.toString()),
                                "input",
                                List.of(String.valueOf(file.getFileName()))))));
        return lines;
    }
}
