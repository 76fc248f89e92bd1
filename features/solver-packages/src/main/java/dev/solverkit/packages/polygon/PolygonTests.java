package dev.solverkit.packages.polygon;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.packages.model.GeneratedFiles;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives the cases of a Polygon package, and generates the missing inputs and answers with the package's own programs.
 */
final class PolygonTests {
    private final PackageFiles files;
    private final GeneratedFiles generated;
    private final List<PackageProgram> generators;
    private final Optional<PackageProgram> main;

    PolygonTests(PackageFiles files, PolygonPrograms programs, GeneratedFiles generated) throws IOException {
        this.files = files;
        this.generated = generated;
        generators = programs.executables();
        main = programs.solutions("@tag='main'").stream()
                .map(PackageContents.Submission::program)
                .filter(program -> program.runnable().isPresent())
                .findFirst();
    }

    /** Throws a {@link NoVerdictException} if a generator or the main solution fails. */
    TestCase of(PolygonTestSet.Test test, CaseRule rule) throws IOException {
        TestCase given = files.tree.testCase(
                test.name(),
                files.root + (files.has(test.input()) ? test.input() : PolygonFormat.DESCRIPTOR),
                files.root + test.answer(),
                false,
                rule);
        try {
            TestFile input = files.has(test.input()) ? given.input() : fileAt(generate(test));
            return given.answer().isPresent()
                            || main.isEmpty()
                            || files.tree.refusal(files.root + test.input()).isPresent()
                    ? new TestCase(test.name(), input, given.answer(), given.answerPlace(), rule)
                    : new TestCase(
                            test.name(),
                            input,
                            Optional.of(fileAt(generated.answer(main.get(), input, rule))),
                            Optional.empty(),
                            rule);
        } catch (GeneratedFiles.Failed e) {
            throw new NoVerdictException(e.getMessage() + " on " + test.input(), e.detail());
        }
    }

    private Path generate(PolygonTestSet.Test test) throws IOException {
        PolygonTestSet.Generator listed = test.generator().orElseThrow();
        PackageProgram generator = listed.among(generators);
        if (generator.runnable().isEmpty()) {
            throw new UsageException("the package lacks " + test.input() + ", and its generator " + generator.name()
                    + " cannot be run: " + generator.whyMissing());
        }
        Optional<String> output = listed.output();
        return requireNonNull(generated
                .generate(generator, listed.arguments(), output, output.isEmpty(), Map.of())
                .get("in"));
    }

    private static TestFile fileAt(Path file) {
        return new TestFile(() -> Files.newInputStream(file), false);
    }
}
