package dev.solverkit.packages.cms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.check.Spacing;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.PackageRules;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.GeneratedFiles;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import dev.solverkit.packages.model.UnusedParts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a CMS task, and generates the inputs and answers that it lacks. */
final class CmsTask {

    /** For a task that states no memory limit, and so has none in CMS. */
    private static final Limits DEFAULTS = new Limits(0, 2048 * Limits.MEGABYTE, 0);

    /** CMS's white-diff. */
    private static final CaseRule RULE =
            new CaseRule(Comparison.DEFAULT.withSpacing(Spacing.LINES), List.of(), List.of());

    private static final Pattern FOR_PEOPLE = Pattern.compile("(?s)task\\.yaml|(statement|testo|att)/.*");

    private final PackageFiles files;
    private final CmsSettings settings;
    private final CmsTestList list;
    private final CmsPrograms programs;
    private final Optional<PackageProgram> checker;
    private final List<PackageContents.Submission> solutions;
    /** The answers that were generated for committed inputs, by the paths that they would have. */
    private final Map<String, ByteSource> madeAnswers = new ConcurrentHashMap<>();

    private final List<PackageProgram> generators = new ArrayList<>();

    CmsTask(PackageFiles files) throws IOException {
        this.files = files;
        settings = new CmsSettings(files);
        list = CmsTestList.of(files, settings);
        programs = new CmsPrograms(files, settings);
        checker = programs.checker();
        solutions = programs.solutions();
    }

    /** Reads all the cases, or only one if the selection names its input. */
    Problem problem(String selection) throws IOException {
        boolean isWhole = selection.matches("|.*/");
        Rules rules = Rules.of(
                        settings.limits(),
                        checker.map(CmsTask::checking).orElse(Checking.Comparing.BY_RULE),
                        Optional.of(settings.io()))
                .with(new PackageRules(
                        Optional.of(DEFAULTS),
                        Limits.UNSET,
                        programs.included(),
                        programs.languageWords(),
                        isWhole ? Optional.of(CmsScoring.of(settings, list)) : Optional.empty()));
        Optional<PackageProgram> generator = programs.generator(list.tests());
        Optional<PackageProgram> solution = official();
        GeneratedFiles generated = new GeneratedFiles(files, rules.io(), rules.ofPackage(), Protocol.BATCH);
        try {
            List<CmsTestList.Test> wanted = list.tests().stream()
                    .filter(test -> isWhole || selection.equals(test.input()))
                    .toList();
            List<TestCase> cases = generated.each(wanted, test -> caseOf(test, generator, solution, generated));
            generators.addAll(generated.programsRun());
            return Problem.of(generated.attachTo(files.tree.suite(cases)), rules);
        } catch (IOException | RuntimeException e) {
            generated.close();
            throw e;
        }
    }

    PackageContents contents() throws IOException {
        List<PackageContents.Validator> validators = programs.validators(list.tests());
        List<String> testFiles = list.tests().stream()
                .flatMap(test -> Stream.of(test.input(), test.answer()))
                .toList();
        Set<String> used = new HashSet<>(testFiles);
        list.tests().forEach(test -> test.copy().ifPresent(used::add));
        list.tests().forEach(test -> test.arguments().ifPresent(used::addAll));
        solutions.forEach(solution -> used.add(solution.program().name()));
        List<Finding> findings = new ArrayList<>(settings.findings());
        UnusedParts.notInZip(
                        files,
                        testFiles.stream().filter(file -> !files.has(file)).toList())
                .ifPresent(findings::add);
        List<String> marked = new ArrayList<>();
        for (String file : testFiles.stream().filter(files::canRead).toList()) {
            marked.addAll(new String(files.source(file).start(3), UTF_8).equals("\uFEFF") ? List.of(file) : List.of());
        }
        UnusedParts.some("tests", "a byte order mark, which CMS does not ignore", marked)
                .ifPresent(findings::add);
        UnusedParts.files(files.below(""), file -> used.contains(file) || isUsed(file))
                .ifPresent(findings::add);
        Optional<PackageProgram> official = official();
        if (official.isEmpty() && list.tests().stream().noneMatch(test -> files.has(test.answer()))) {
            throw new UsageException(
                    "the task has no answers in output/, and no sol/solution.* that can be run to make them");
        }
        Problem problem = problem("");
        Map<Path, ByteSource> unwritten = new TreeMap<>();
        madeAnswers.forEach(
                (file, answer) -> files.tree.path(files.root + file).ifPresent(place -> unwritten.put(place, answer)));
        return new PackageContents(
                "CMS",
                problem,
                new PackageContents.Judging(checker.stream().toList(), List.of()),
                new PackageContents.Inputs(generators, validators, List.of(), List.of()),
                new PackageContents.Answers(
                        List.of(),
                        List.of(),
                        madeAnswers.isEmpty()
                                ? Map.of()
                                : Map.of(official.orElseThrow().name(), madeAnswers.size()),
                        unwritten),
                new PackageContents.Solutions(solutions, PackageContents.Timing.USUAL),
                findings);
    }

    Jury jury() throws IOException {
        return PackageContents.jury(programs.validators(list.tests()), solutions);
    }

    /** Returns the solution that makes the missing answers. */
    private Optional<PackageProgram> official() {
        return solutions.stream()
                .filter(PackageContents.Submission::isAccepted)
                .map(PackageContents.Submission::program)
                .filter(program -> program.runnable().isPresent())
                .findFirst();
    }

    /** A script or a header beside the generator or the checker may be imported by it. */
    private static boolean isUsed(String file) {
        return Stream.of(FOR_PEOPLE, CmsPrograms.CHECKER, CmsPrograms.GENERATOR, CmsPrograms.VALIDATOR)
                        .anyMatch(kind -> kind.matcher(file).matches())
                || CmsPrograms.isSupport(file)
                || file.matches("gen/GEN|(gen|check|cor)/.*\\.(py|h|hpp)");
    }

    private static Checking checking(PackageProgram checker) {
        return checker.runnable()
                .<Checking>map(program -> new Checking.Own(Checking.Convention.CMS.of(program), false))
                .orElseGet(() -> new Checking.Custom(
                        "the task's checker " + checker.name() + " cannot be run: " + checker.whyMissing(),
                        Remedy.GIVE_CHECKER));
    }

    /** Throws a {@link NoVerdictException} if the generator or the official solution fails. */
    private TestCase caseOf(
            CmsTestList.Test test,
            Optional<PackageProgram> generator,
            Optional<PackageProgram> solution,
            GeneratedFiles generated)
            throws IOException {
        String source = files.has(test.input()) ? test.input() : test.copy().orElse(test.input());
        boolean isGenerated = !files.has(source) && test.arguments().isPresent() && generator.isPresent();
        if (isGenerated && generator.orElseThrow().runnable().isEmpty()) {
            throw new UsageException("the task lacks " + source + ", and its generator "
                    + generator.get().name() + " cannot be run: "
                    + generator.get().whyMissing());
        } else if (!isGenerated && !files.canRead(source)) {
            return TestCase.notRun(test.name(), "the task lacks " + source);
        }
        try {
            TestFile input = isGenerated
                    ? fileAt(requireNonNull(generated
                            .generate(
                                    generator.orElseThrow(),
                                    test.arguments().orElseThrow(),
                                    Optional.empty(),
                                    true,
                                    Map.of())
                            .get("in")))
                    : own(source);
            Optional<TestFile> answer =
                    Optional.of(test.answer()).filter(files::canRead).map(this::own);
            if (answer.isEmpty() && solution.isPresent()) {
                answer = Optional.of(fileAt(generated.answer(solution.get(), input, RULE)));
                if (files.has(test.input())) {
                    madeAnswers.put(test.answer(), answer.get().source());
                }
            }
            return new TestCase(test.name(), input, answer, Optional.empty(), RULE);
        } catch (GeneratedFiles.Failed e) {
            throw new NoVerdictException(e.getMessage() + " (in making the test " + test.name() + ")", e.detail());
        }
    }

    /** Synchronized, since the tree notes each test file in order to hide it from solutions. */
    private synchronized TestFile own(String file) {
        return files.tree.file(files.root + file, true);
    }

    private static TestFile fileAt(Path file) {
        return new TestFile(() -> Files.newInputStream(file), true);
    }
}
