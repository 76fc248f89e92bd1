package dev.solverkit.packages.polygon;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.check.Spacing;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.MadeFiles;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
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

    /** Reads all cases of the main testset, or that of one file if the part names one. */
    Problem problem(String part) throws IOException {
        boolean all = part.matches("|.*/");
        return problem(
                mainTests.stream()
                        .filter(test -> all || part.equals(test.input()) || part.equals(test.answer()))
                        .toList(),
                all);
    }

    Contents contents() throws IOException {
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
        List<Contents.Validator> validators = validators(tests.values());
        List<Contents.Submission> solutions = programs.solutions("not(@tag='do-not-run')");
        Problem whole = problem(List.copyOf(tests.values()), true);
        List<Contents.Output> samples = new ArrayList<>();
        for (TestCase test : whole.tests().cases()) {
            PolygonTestSet.Test listed = tests.get(test.name());
            if (listed != null && listed.isSample() && whole.rules().protocol().equals(Protocol.BATCH)) {
                test.answer()
                        .ifPresent(answer -> samples.add(new Contents.Output(listed.answer(), test, answer, true)));
            }
        }
        return new Contents(
                "Polygon",
                whole,
                judges,
                generators,
                validators,
                List.of(),
                Contents.Answers.NONE,
                samples,
                solutions,
                Contents.Timing.USUAL,
                findings);
    }

    Jury jury() throws IOException {
        List<Contents.Submission> solutions = new ArrayList<>(programs.solutions("@tag='main'"));
        solutions.addAll(programs.solutions("@tag='accepted'"));
        return Contents.jury(validators(mainTests), solutions);
    }

    private List<Contents.Validator> validators(Collection<PolygonTestSet.Test> tests) throws IOException {
        Map<String, List<String>> flags = new HashMap<>();
        tests.forEach(test -> flags.put(test.name(), test.flags()));
        return programs.ofJury("assets/validators/validator/source").stream()
                .map(part -> new Contents.Validator(part, name -> flags.getOrDefault(name, List.of()), Set.of(0)))
                .toList();
    }

    /** A problem has one set of limits, so a testset that allows more than the main one cannot be judged fairly. */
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

    /** Polygon writes with the line ends of Windows, so they are cleaned. */
    private Problem problem(List<PolygonTestSet.Test> tests, boolean isWhole) throws IOException {
        if (!problem.all("judging[@run-count > 1]").isEmpty()) {
            throw Settings.unsupported(PolygonFormat.DESCRIPTOR, "several runs of each test");
        }
        Optional<Comparison> stock = Optional.ofNullable(stockChecker(problem.text("assets/checker/@name")));
        boolean isPercent =
                problem.text("judging/@treat-points-from-checker-as-percent").equals("true");
        Rules rules = new Rules(
                main.limits(),
                Optional.of(Limits.UNSET),
                checking(stock.isPresent()),
                Limits.UNSET,
                Optional.of(new FileIo(problem.text("judging/@input-file"), problem.text("judging/@output-file"))),
                programs.included(),
                protocol(),
                isWhole ? PolygonScoring.of(mainTests, main.groups(), isPercent) : Optional.empty());
        Function<PolygonTestSet.Test, List<String>> ofChecker = programs.flagsFor("assets/checker");
        Function<PolygonTestSet.Test, List<String>> ofInteractor = programs.flagsFor("assets/interactor");
        MadeFiles made = new MadeFiles(files, rules.io(), rules.included(), rules.protocol());

        List<TestCase> cases = new ArrayList<>();
        try {
            PolygonTests source = new PolygonTests(files, programs, made);
            for (PolygonTestSet.Test test : tests) {
                cases.add(source.of(
                        test,
                        new CaseRule(
                                stock.orElse(Comparison.DEFAULT),
                                List.of(),
                                List.of(),
                                ofChecker.apply(test),
                                ofInteractor.apply(test))));
            }
        } catch (IOException | RuntimeException e) {
            made.close();
            throw e;
        }
        generators.addAll(made.programsRun());
        for (String input : isWhole ? main.unlisted(files) : List.<String>of()) {
            cases.add(TestCase.notRun(
                    PackageFiles.lastPart(input),
                    PolygonFormat.DESCRIPTOR + " lists only " + Text.count(mainTests.size(), "test")));
        }
        return Problem.of(made.keptBy(files.tree.suite(cases)), rules);
    }

    /** A stock checker is not needed, where it or its header is missing. */
    private Checking checking(boolean isStock) throws IOException {
        PackageProgram checker = programs.ofJury("assets/checker/source").stream()
                .findFirst()
                .orElse(PackageProgram.missing(problem.text("assets/checker/@name"), "it is not in the package"));
        if (isStock
                && (checker.program().isEmpty()
                        || (checker.name().endsWith(".cpp")
                                && !files.has("files/testlib.h")
                                && files.text(checker.name()).contains("testlib.h")))) {
            return Checking.Comparing.BY_RULE;
        }
        judges.add(checker);
        return checker.program()
                .<Checking>map(program -> new Checking.Own(Checking.Convention.TESTLIB.of(program), isStock))
                .orElse(new Checking.Custom(
                        "the package's checker " + checker.name() + " cannot be run: " + checker.lack(),
                        Remedy.GIVE_CHECKER));
    }

    private Protocol protocol() throws IOException {
        if (problem.all("assets/interactor").isEmpty()) {
            return Protocol.BATCH;
        }
        PackageProgram interactor = programs.ofJury("assets/interactor/source").stream()
                .findFirst()
                .orElse(PackageProgram.missing("interactor", "it has no source"));
        judges.add(interactor);
        return new Protocol.Interactor(interactor
                .program()
                .orElse(new CompileError(
                        interactor.name(), interactor.name() + " cannot be run: " + interactor.lack(), "")));
    }

    private static @Nullable Comparison stockChecker(String name) {
        Comparison tokens = Comparison.DEFAULT;
        return switch (name.startsWith("std::") ? name.replaceAll("^std::|\\.cpp$", "") : "") {
            // testlib reads an integer only in its one plain spelling, so equal numbers are equal tokens.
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
