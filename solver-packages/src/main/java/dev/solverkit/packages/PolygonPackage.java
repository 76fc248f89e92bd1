package dev.solverkit.packages;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.check.Spacing;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Settings;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.program.Build;
import dev.solverkit.core.program.FileIo;
import dev.solverkit.core.program.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a Polygon package. */
final class PolygonPackage {
    private static final Pattern PATH_PATTERN = Pattern.compile("[^%]*%(0[1-9])?d[^%]*");
    private static final Contents.Timing TIMING = new Contents.Timing(2, 1.5, 1000, false);

    private final PackageFiles files;
    private final XmlNode problem;
    private final XmlNode testSet;
    private final PolygonPrograms programs;
    private final String inputPattern;
    private final List<Listed> tests = new ArrayList<>();
    private final List<PackageProgram> judges = new ArrayList<>();
    private final List<PackageProgram> generators = new ArrayList<>();

    /**
     * A test as the package lists it.
     *
     * @param command that of its generator, or an empty string
     * @param fromFile which of the generator's files it is, or an empty string for what that prints
     */
    record Listed(String input, String answer, String command, String fromFile, String group, double points) {
        String name() {
            return PackageFiles.lastPart(input);
        }
    }

    PolygonPackage(PackageFiles files) {
        this.files = files;
        XmlNode document =
                XmlNode.parse(files.tree.settings(files.root + PolygonFormat.DESCRIPTOR), PolygonFormat.DESCRIPTOR);
        problem = document.all("problem").stream().findFirst().orElse(document);
        testSet = Stream.of("judging/testset[@name='tests']", "judging/testset")
                .flatMap(path -> problem.all(path).stream())
                .findFirst()
                .orElse(document);
        programs = new PolygonPrograms(files, problem);
        List<XmlNode> listed = testSet.all("tests/test");
        inputPattern = pathPattern("input-path-pattern");
        String answers = pathPattern("answer-path-pattern");
        long count = Math.max(listed.size(), limit("test-count"));
        for (int number = 1; number <= count; number++) {
            UnaryOperator<String> attribute = number <= listed.size() ? listed.get(number - 1)::attribute : name -> "";
            Listed test = new Listed(
                    inputOf(number),
                    String.format(Locale.ROOT, answers, number),
                    attribute.apply("cmd"),
                    attribute.apply("from-file"),
                    attribute.apply("group"),
                    points(attribute.apply("points")));
            if (test.command().isEmpty() && !files.has(test.input())) {
                files.requireInside(test.input());
            }
            tests.add(test);
        }
    }

    /** Reads all cases, or that of one file if the part names one. Polygon writes with the line ends of Windows, so they are cleaned. */
    Problem problem(String part) throws IOException {
        if (!problem.all("judging[@run-count > 1]").isEmpty()) {
            throw Settings.unsupported(PolygonFormat.DESCRIPTOR, "several runs of each test");
        }
        boolean all = part.matches("|.*/");
        Optional<Comparison> stock = Optional.ofNullable(stockChecker(problem.text("assets/checker/@name")));
        Rules rules = new Rules(
                new Limits(limit("time-limit"), limit("memory-limit"), 0),
                Optional.of(Limits.UNSET),
                checking(stock.isPresent()),
                Limits.UNSET,
                Optional.of(new FileIo(problem.text("judging/@input-file"), problem.text("judging/@output-file"))),
                programs.included(),
                protocol(),
                all ? PolygonScoring.of(tests, testSet.all("groups/group")) : Optional.empty());
        List<Listed> wanted = tests.stream()
                .filter(test -> all || part.equals(test.input()) || part.equals(test.answer()))
                .toList();
        PolygonTests made = new PolygonTests(files, programs, rules);
        List<TestCase> cases = new ArrayList<>(
                made.cases(wanted, new CaseRule(stock.orElse(Comparison.DEFAULT), List.of(), List.of())));
        generators.addAll(made.programsRun());
        for (int number = tests.size() + 1; all && files.has(inputOf(number)); number++) {
            cases.add(TestCase.notRun(
                    PackageFiles.lastPart(inputOf(number)),
                    PolygonFormat.DESCRIPTOR + " lists only " + Text.count(tests.size(), "test")));
        }
        Suite suite = files.tree.suite(cases);
        return Problem.of(
                new Suite(cases, suite.onDisk(), () -> {
                    try (made) {
                        suite.files().close();
                    }
                }),
                rules);
    }

    Contents contents() throws IOException {
        tests.stream()
                .flatMap(test -> Stream.of(test.input(), test.answer()))
                .filter(files::has)
                .forEach(files::requireInside);
        Map<String, List<String>> arguments = new HashMap<>();
        tests.stream()
                .filter(test -> !test.group().isEmpty())
                .forEach(test -> arguments.put(
                        test.name(), List.of("--testset", testSet.attribute("name"), "--group", test.group())));
        List<Contents.Validator> validators = programs.ofJury("assets/validators/validator/source").stream()
                .map(part -> new Contents.Validator(part, name -> arguments.getOrDefault(name, List.of()), 0))
                .toList();
        List<Contents.Submission> solutions = programs.solutions("not(@tag='do-not-run')");
        return new Contents(
                "Polygon",
                problem(""),
                judges,
                generators,
                validators,
                List.of(),
                List.of(),
                solutions,
                TIMING,
                List.of());
    }

    static double points(String text) {
        return text.isEmpty() ? 0 : Settings.number(text, PolygonFormat.DESCRIPTOR + ": points");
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
                .<Checking>map(program -> new Checking.Own(new Checking.Testlib(program), isStock))
                .orElse(new Checking.Custom("the package's checker " + checker.name() + " cannot be run: "
                        + checker.lack() + ". Pass one with --checker PROGRAM"));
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
                .orElse(new Program.Uncompiled(
                        interactor.name(),
                        new Build.CompileError(interactor.name() + " cannot be run: " + interactor.lack(), ""))));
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

    private String inputOf(int number) {
        return String.format(Locale.ROOT, inputPattern, number);
    }

    private String pathPattern(String element) {
        String pattern = testSet.text(element);
        if (!PATH_PATTERN.matcher(pattern).matches() || pattern.matches("(?s)/.*|.*\\.\\..*")) {
            throw new UsageException(PolygonFormat.DESCRIPTOR + ": " + element
                    + " must be like tests/%02d, within the package, but is \"" + pattern + "\"");
        }
        return pattern;
    }

    private long limit(String element) {
        String text = testSet.text(element);
        return text.equals("0") ? 0 : Settings.limit(text, 1, PolygonFormat.DESCRIPTOR + ": " + element);
    }
}
