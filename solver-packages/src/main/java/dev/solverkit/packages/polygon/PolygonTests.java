package dev.solverkit.packages.polygon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.data.WholeFile;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the tests and answers that a Polygon package lacks, and keeps them in the cache. It never writes into the package. */
final class PolygonTests implements Closeable {
    private static final long CACHE_BYTES = 4096 * Limits.MEGABYTE;
    private static final int PACKAGES_KEPT = 32;
    private static final Limits GENERATING = new Limits(60_000, 2048 * Limits.MEGABYTE, 1024 * Limits.MEGABYTE);

    private final PackageFiles files;
    private final PolygonPrograms programs;
    private final Rules rules;
    private final Map<String, Build.Built> built = new HashMap<>();
    private final Set<PackageProgram> programsRun = new LinkedHashSet<>();
    private @Nullable BuiltProblem builtProblem;
    private @Nullable Path folder;

    PolygonTests(PackageFiles files, PolygonPrograms programs, Rules rules) {
        this.files = files;
        this.programs = programs;
        this.rules = rules;
    }

    /** Throws a {@link NoVerdictException} if a generator or the main solution fails. */
    List<TestCase> cases(List<PolygonTestSet.Test> tests, Function<PolygonTestSet.Test, CaseRule> ruleOf)
            throws IOException {
        Optional<PackageProgram> main = programs.solutions("@tag='main'").stream()
                .map(Contents.Submission::part)
                .filter(part -> part.program().isPresent())
                .findFirst();
        List<PackageProgram> generators = programs.ofJury("files/executables/executable/source");
        List<TestCase> cases = new ArrayList<>();
        try {
            for (PolygonTestSet.Test test : tests) {
                CaseRule rule = ruleOf.apply(test);
                TestCase given = files.tree.testCase(
                        test.name(),
                        files.root + (files.has(test.input()) ? test.input() : PolygonFormat.DESCRIPTOR),
                        files.root + test.answer(),
                        false,
                        rule);
                TestFile input = files.has(test.input())
                        ? given.input()
                        : kept(test.name() + ".in", file -> generate(test, generators, file));
                Optional<TestFile> answer = given.answer().isPresent() || main.isEmpty()
                        ? given.answer()
                        : Optional.of(kept(test.name() + ".ans", file -> solve(test, input, rule, main.get(), file)));
                cases.add(new TestCase(
                        test.name(), input, answer, answer.isPresent() ? Optional.empty() : given.answerPlace(), rule));
            }
            return cases;
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns the files of a suite together with those that were made for it. */
    Set<Path> withMade(Set<Path> given) {
        return Stream.concat(given.stream(), Stream.ofNullable(folder)).collect(toSet());
    }

    Set<PackageProgram> programsRun() {
        return programsRun;
    }

    @Override
    public void close() {
        if (builtProblem != null) {
            builtProblem.close();
        }
    }

    private TestFile kept(String name, WholeFile.Contents contents) throws IOException {
        Path file = folder().resolve(URLEncoder.encode(name, UTF_8));
        if (!Files.exists(file)) {
            WholeFile.write(file, contents, StandardCopyOption.ATOMIC_MOVE);
        }
        return new TestFile(() -> Files.newInputStream(file), false);
    }

    private void generate(PolygonTestSet.Test test, List<PackageProgram> generators, Path file) throws IOException {
        List<String> words = List.of(test.command().split(" +"));
        PackageProgram generator = generators.stream()
                .filter(part -> PackageFiles.lastPart(part.name())
                        .replaceFirst("\\.\\w+$", "")
                        .equals(words.get(0)))
                .findFirst()
                .orElse(PackageProgram.missing(words.get(0), "it is not in the package"));
        if (generator.program().isEmpty()) {
            throw new UsageException("the package lacks " + test.input() + ", and its generator " + generator.name()
                    + " cannot be run: " + generator.lack());
        }
        // One that writes numbered files is asked for the file in place of what it prints.
        FileIo io = test.fromFile().isEmpty() ? FileIo.STANDARD : new FileIo("", test.fromFile());
        RunOptions options = RunOptions.of(GENERATING).with(io);
        try (Runner runner =
                build(generator, false).open(options, builtProblem().scratch())) {
            requireEnded(runner.run(Content.EMPTY, words.subList(1, words.size())), generator, test)
                    .copyTo(file);
        }
    }

    private void solve(PolygonTestSet.Test test, TestFile input, CaseRule rule, PackageProgram main, Path file)
            throws IOException {
        Content content = input.load(builtProblem().scratch().newFolder().resolve("input"));
        try (Grader grader = builtProblem().newGrader(build(main, true), GENERATING, Purpose.suite(1))) {
            if (rules.protocol().equals(Protocol.BATCH)) {
                requireEnded(grader.run(content), main, test).copyTo(file);
                return;
            }
            // The answer of a dialogue is what the interactor writes down.
            Grader.Graded graded = grader.runAndGrade(test.name(), content, Content.EMPTY, rule);
            if (graded.result().verdict() != Verdict.AC) {
                throw new NoVerdictException(
                        main.name() + " gets " + graded.result().verdict() + " on " + test.input() + ": "
                                + graded.result().message(),
                        "");
            }
            graded.execution().output().copyTo(file);
        }
    }

    private static Content requireEnded(Execution execution, PackageProgram program, PolygonTestSet.Test test) {
        if (execution.failed()) {
            throw new NoVerdictException(
                    program.name() + " " + execution.message() + " on " + test.input(), execution.detail());
        }
        return execution.output();
    }

    private Build.Built build(PackageProgram part, boolean isSolution) throws IOException {
        if (!built.containsKey(part.name())) {
            Program program = part.program().orElseThrow();
            programsRun.add(part);
            built.put(
                    part.name(),
                    (isSolution
                                    ? builtProblem().buildSolution(program)
                                    : builtProblem().builder().build(program))
                            .orNoVerdict("the package's"));
        }
        return requireNonNull(built.get(part.name()));
    }

    private BuiltProblem builtProblem() throws IOException {
        if (builtProblem == null) {
            builtProblem = new BuiltProblem(
                    Problem.of(
                            Suite.EMPTY,
                            new Rules(
                                    Limits.UNSET,
                                    Optional.empty(),
                                    new Checking.Unstated(),
                                    Limits.UNSET,
                                    rules.io(),
                                    rules.included(),
                                    rules.protocol(),
                                    Optional.empty())),
                    files.toolchain);
        }
        return builtProblem;
    }

    /** The folder is named after all that the package holds, so a change to any of it makes the tests anew. */
    private Path folder() throws IOException {
        if (folder == null) {
            String name = Fingerprint.of(files.below("").stream()
                    .filter(file -> !file.startsWith("statement") && !files.tree.leaves(files.root + file))
                    .flatMap(file -> Stream.<ByteSource>of(
                            () -> new ByteArrayInputStream(file.getBytes(UTF_8)), files.source(file)))
                    .toList());
            Optional<Path> cache = files.toolchain
                    .cache()
                    .map(all -> all.resolve("tests"))
                    .filter(all -> all.toFile().mkdirs() || Files.isWritable(all));
            folder = cache.isPresent()
                    ? new Store(cache.get(), CACHE_BYTES, CACHE_BYTES / PACKAGES_KEPT).openFolder(name)
                    : builtProblem().scratch().newFolder();
        }
        return folder;
    }
}
