package dev.solverkit.packages.polygon;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.check.Spacing;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.PackageRules;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.GeneratedFiles;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import dev.solverkit.packages.model.UnusedParts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a Polygon package. */
final class PolygonPackage {

    private final PackageFiles files;
    private final XmlNode problem;
    private final List<PolygonTestSet> testSets;
    private final PolygonTestSet main;
    private final List<PolygonTestSet.Test> mainTests;
    private final PolygonPrograms programs;
    private final List<PackageProgram> judges = new ArrayList<>();
    private final List<PackageProgram> generators = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    PolygonPackage(PackageFiles files) {
        this.files = files;
        XmlNode document =
                XmlNode.parse(files.tree.settings(files.root + PolygonFormat.DESCRIPTOR), PolygonFormat.DESCRIPTOR);
        problem = document.all("problem").stream().findFirst().orElse(document);
        programs = new PolygonPrograms(files, problem);
        testSets = PolygonTestSet.of(problem);
        main = testSets.get(0);
        mainTests = main.tests(files, "");
    }

    /** Reads all the cases of the main testset, or only one if the selection names its file. */
    Problem problem(String selection) throws IOException {
        boolean all = selection.matches("|.*/");
        return problem(
                mainTests.stream()
                        .filter(test -> all || selection.equals(test.input()) || selection.equals(test.answer()))
                        .toList(),
                all);
    }

    PackageContents contents() throws IOException {
        Map<String, PolygonTestSet.Test> tests = new LinkedHashMap<>();
        mainTests.forEach(test -> tests.put(test.name(), test));
        for (PolygonTestSet other : testSets.subList(1, testSets.size())) {
            furtherTests(other).forEach(test -> tests.put(test.name(), test));
        }
        List<String> testFiles = tests.values().stream()
                .flatMap(test -> Stream.of(test.input(), test.answer()))
                .filter(files::has)
                .toList();
        if (files.tree.isZip()) {
            testFiles.forEach(files::requireInside);
        }
        findings.addAll(new PolygonLayout(files, problem).findings(testFiles));
        UnusedParts.notInZip(
                        files,
                        tests.values().stream()
                                .flatMap(test -> Stream.of(test.input(), test.answer()))
                                .filter(file -> !files.has(file))
                                .toList())
                .ifPresent(findings::add);
        PolygonProgramTests programTests = new PolygonProgramTests(files, problem, main.name());
        programTests.notRun().ifPresent(findings::add);
        List<PackageContents.Validator> validators = validators(tests.values(), programTests.groups());
        List<PackageContents.Submission> solutions = programs.solutions("not(@tag='do-not-run')");
        Problem whole = problem(List.copyOf(tests.values()), true);
        List<PackageContents.Output> outputs = new ArrayList<>(
                programTests.outputs(new CaseRule(comparison().orElse(Comparison.DEFAULT), List.of(), List.of())));
        for (TestCase test : whole.tests().cases()) {
            PolygonTestSet.Test listed = tests.get(test.name());
            if (listed != null && listed.isSample() && whole.rules().protocol().equals(Protocol.BATCH)) {
                test.answer()
                        .ifPresent(answer ->
                                outputs.add(new PackageContents.Output(listed.answer(), test, answer, Verdict.AC)));
            }
        }
        return new PackageContents(
                "Polygon",
                whole,
                new PackageContents.Judging(judges, outputs),
                new PackageContents.Inputs(
                        generators, validators, programTests.inputs("invalid"), programTests.inputs("valid")),
                PackageContents.Answers.NONE,
                new PackageContents.Solutions(solutions, PackageContents.Timing.USUAL),
                findings);
    }

    Jury jury() throws IOException {
        List<PackageContents.Submission> solutions = new ArrayList<>(programs.solutions("@tag='main'"));
        solutions.addAll(programs.solutions("@tag='accepted'"));
        return PackageContents.jury(validators(mainTests, Map.of()), solutions).with(reseededCommands());
    }

    /** testlib takes its seed from all the arguments, so a command gets a new seed from a further argument, as in Polygon's stresses. */
    private List<Jury.Generator> reseededCommands() throws IOException {
        List<PackageProgram> executables = programs.executables();
        List<Jury.Generator> commands = new ArrayList<>();
        for (PolygonTestSet.Test test : mainTests) {
            test.generator()
                    .ifPresent(listed -> listed.among(executables)
                            .runnable()
                            .ifPresent(program -> commands.add(new Jury.Generator(
                                    test.name(),
                                    program,
                                    seed -> Stream.concat(listed.arguments().stream(), Stream.of(String.valueOf(seed)))
                                            .toList(),
                                    listed.output(),
                                    true))));
        }
        return commands;
    }

    private List<PackageContents.Validator> validators(
            Collection<PolygonTestSet.Test> tests, Map<String, PolygonTestSet.Group> ofOtherCases) throws IOException {
        Map<String, List<String>> flags = new HashMap<>();
        ofOtherCases.forEach((name, group) -> flags.put(name, group.flags()));
        tests.forEach(test -> flags.put(test.name(), test.group().flags()));
        return programs.juryProgram("assets/validators/validator/source").stream()
                .map(program ->
                        new PackageContents.Validator(program, name -> flags.getOrDefault(name, List.of()), Set.of(0)))
                .toList();
    }

    /**
     * Returns the tests of another testset. A problem has one set of limits, so a testset with higher limits than the
     * main one is skipped.
     */
    private List<PolygonTestSet.Test> furtherTests(PolygonTestSet other) {
        if (other.size() == 0) {
            return List.of();
        }
        String subject = "the testset " + other.name();
        Limits usual = main.limits();
        Limits own = other.limits().orElse(usual);
        if (own.timeMillis() > usual.timeMillis() || own.memoryBytes() > usual.memoryBytes()) {
            findings.add(
                    Finding.of(Finding.Kind.SKIPPED, subject, "its limits are higher than those of " + main.name()));
            return List.of();
        } else if (!own.equals(usual)) {
            findings.add(Finding.warning(subject, "it is judged under the higher limits of " + main.name()));
        }
        return other.tests(files, other.name() + "/");
    }

    /** Polygon writes Windows line ends, so the test files are normalised when they are read. */
    private Problem problem(List<PolygonTestSet.Test> tests, boolean isComplete) throws IOException {
        if (!problem.all("judging[@run-count > 1]").isEmpty()) {
            throw Settings.unsupported(PolygonFormat.DESCRIPTOR, "several runs of each test");
        }
        Optional<Comparison> standard = comparison();
        boolean isPercent =
                problem.text("judging/@treat-points-from-checker-as-percent").equals("true");
        Rules rules = Rules.of(
                        main.limits(),
                        checking(standard.isPresent()),
                        Optional.of(
                                new FileIo(problem.text("judging/@input-file"), problem.text("judging/@output-file"))))
                .with(protocol())
                .with(new PackageRules(
                        Optional.of(Limits.UNSET),
                        Limits.UNSET,
                        programs.included(),
                        isComplete ? PolygonScoring.of(mainTests, main.groups(), isPercent) : Optional.empty()));
        Function<PolygonTestSet.Test, List<String>> ofChecker = programs.flagsFor("assets/checker");
        Function<PolygonTestSet.Test, List<String>> ofInteractor = programs.flagsFor("assets/interactor");
        GeneratedFiles generated = new GeneratedFiles(files, rules.io(), rules.ofPackage(), rules.protocol());

        List<TestCase> cases = new ArrayList<>();
        try {
            PolygonTests source = new PolygonTests(files, programs, generated);
            for (PolygonTestSet.Test test : tests) {
                cases.add(source.of(
                        test,
                        new CaseRule(
                                standard.orElse(Comparison.DEFAULT),
                                List.of(),
                                List.of(),
                                ofChecker.apply(test),
                                ofInteractor.apply(test))));
            }
        } catch (IOException | RuntimeException e) {
            generated.close();
            throw e;
        }
        generators.addAll(generated.programsRun());
        for (String input : isComplete ? main.unlisted(files) : List.<String>of()) {
            cases.add(TestCase.notRun(
                    PackageFiles.lastPart(input),
                    PolygonFormat.DESCRIPTOR + " lists only " + Text.count(mainTests.size(), "test")));
        }
        return Problem.of(generated.attachTo(files.tree.suite(cases)), rules);
    }

    /** If a standard checker or testlib.h is missing, an equivalent comparison replaces it. */
    private Checking checking(boolean isStandard) throws IOException {
        PackageProgram checker = programs.juryProgram("assets/checker/source").stream()
                .findFirst()
                .orElse(PackageProgram.missing(problem.text("assets/checker/@name"), "it is not in the package"));
        if (isStandard
                && (checker.runnable().isEmpty()
                        || (checker.name().endsWith(".cpp")
                                && !files.has("files/testlib.h")
                                && files.text(checker.name()).contains("testlib.h")))) {
            return Checking.Comparing.BY_RULE;
        }
        judges.add(checker);
        return checker.runnable()
                .<Checking>map(program -> new Checking.Own(Checking.Convention.TESTLIB.of(program), isStandard))
                .orElseGet(() -> new Checking.Custom(
                        "the package's checker " + checker.name() + " cannot be run: " + checker.whyMissing(),
                        Remedy.GIVE_CHECKER));
    }

    private Protocol protocol() throws IOException {
        if (problem.all("assets/interactor").isEmpty()) {
            return Protocol.BATCH;
        }
        PackageProgram interactor = programs.juryProgram("assets/interactor/source").stream()
                .findFirst()
                .orElse(PackageProgram.missing("interactor", "it has no source"));
        judges.add(interactor);
        return new Protocol.Interactor(interactor
                .runnable()
                .orElseGet(() -> new CompileError(
                        interactor.name(), interactor.name() + " cannot be run: " + interactor.whyMissing(), "")));
    }

    /** Returns the comparison that the checker makes, if it is a standard one. */
    private Optional<Comparison> comparison() {
        return Optional.ofNullable(standardChecker(problem.text("assets/checker/@name")));
    }

    private static @Nullable Comparison standardChecker(String name) {
        Comparison tokens = Comparison.DEFAULT;
        return switch (name.startsWith("std::") ? name.replaceAll("^std::|\\.cpp$", "") : "") {
            // testlib accepts only one spelling of an integer, so equal numbers are equal tokens.
            case "wcmp", "ncmp", "icmp", "hcmp" -> tokens;
            case "lcmp" -> tokens.withSpacing(Spacing.LINES);
            case "fcmp" -> tokens.withSpacing(Spacing.EXACT_LINES);
            case "yesno", "nyesno" -> tokens.ignoringCase();
            case "rcmp4" -> tokens.within(1e-4);
            case "rcmp6", "dcmp" -> tokens.within(1e-6);
            case "rcmp9" -> tokens.within(1e-9);
            case "acmp", "rcmp" -> tokens.withinAbsolute(1.5e-6);
            case "rncmp" -> tokens.withinAbsolute(1.5e-5);
            default -> null;
        };
    }
}
