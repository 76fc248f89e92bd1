package dev.solverkit.packages.polygon;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.MadeFiles;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives the cases of a Polygon package, with the tests and answers that it lacks made by its own programs. */
final class PolygonTests {
    private final PackageFiles files;
    private final MadeFiles made;
    private final List<PackageProgram> generators;
    private final Optional<PackageProgram> main;

    PolygonTests(PackageFiles files, PolygonPrograms programs, MadeFiles made) throws IOException {
        this.files = files;
        this.made = made;
        generators = programs.ofJury("files/executables/executable/source");
        main = programs.solutions("@tag='main'").stream()
                .map(Contents.Submission::part)
                .filter(part -> part.program().isPresent())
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
                            Optional.of(fileAt(made.answer(main.get(), input, rule))),
                            Optional.empty(),
                            rule);
        } catch (MadeFiles.Failed e) {
            throw new NoVerdictException(e.getMessage() + " on " + test.input(), e.detail());
        }
    }

    private Path generate(PolygonTestSet.Test test) throws IOException {
        List<String> words = List.of(test.command().split(" +"));
        PackageProgram generator = generators.stream()
                .filter(part ->
                        PackageFiles.stem(PackageFiles.lastPart(part.name())).equals(words.get(0)))
                .findFirst()
                .orElse(PackageProgram.missing(words.get(0), "it is not in the package"));
        if (generator.program().isEmpty()) {
            throw new UsageException("the package lacks " + test.input() + ", and its generator " + generator.name()
                    + " cannot be run: " + generator.lack());
        }
        // One that writes numbered files is asked for the file in place of what it prints.
        String output = test.fromFile().isEmpty() ? "" : new FileIo("", test.fromFile()).output();
        return requireNonNull(
                made.generate(generator, words.subList(1, words.size()), output, output.isEmpty(), Map.of())
                        .get("in"));
    }

    private static TestFile fileAt(Path file) {
        return new TestFile(() -> Files.newInputStream(file), false);
    }
}
