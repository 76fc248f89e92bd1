package dev.solverkit.core.problem;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.check.Spacing;
import dev.solverkit.core.program.FileIo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a Polygon package. */
final class PolygonPackage {
    static final String DESCRIPTOR = "problem.xml";

    private static final String JUDGING = "/problem/judging/";
    private static final Pattern PATH_PATTERN = Pattern.compile("[^%]*%(0[1-9])?d[^%]*");

    private final Document document;
    private final String testSet;

    private PolygonPackage(Document document) {
        this.document = document;
        String named = JUDGING + "testset[@name='tests']";
        testSet = (value("count(" + named + ")").equals("0") ? JUDGING + "testset[1]" : named) + "/";
    }

    /** Reads all cases, or that of one file if the part names one. */
    static Problem read(FileTree tree, String root, String part) {
        return new PolygonPackage(parse(tree.settings(root + DESCRIPTOR))).problem(tree, root, part);
    }

    private Problem problem(FileTree tree, String root, String part) {
        if (!value("count(/problem/assets/interactor | " + JUDGING + "@run-count[. > 1])")
                .equals("0")) {
            throw Settings.unsupported(DESCRIPTOR, "interaction");
        }
        String checker = value("/problem/assets/checker/@name");
        Comparison stock = stockChecker(checker);
        String advice = "the package has " + (checker.isEmpty() ? "a custom checker" : "the checker " + checker)
                + ". Pass it with --checker PROGRAM";
        Rules rules = new Rules(
                new Limits(limit("time-limit"), limit("memory-limit"), 0),
                Optional.of(Limits.UNSET),
                stock == null ? new Checking.Custom(advice) : Checking.Comparing.BY_RULE,
                Limits.UNSET,
                Optional.of(new FileIo(value(JUDGING + "@input-file"), value(JUDGING + "@output-file"))),
                Map.of());
        CaseRule rule = new CaseRule(requireNonNullElse(stock, Comparison.DEFAULT), List.of());
        return Problem.of(tree.suite(cases(tree, root, part, rule)), rules);
    }

    /** Polygon writes its tests with the line ends of Windows, so they are cleaned as loose files are. */
    private List<TestCase> cases(FileTree tree, String root, String part, CaseRule rule) {
        String inputs = pathPattern("input-path-pattern");
        String answers = pathPattern("answer-path-pattern");
        long count = Math.max(limit("test-count"), Long.parseLong(value("count(" + testSet + "tests/test)")));
        List<TestCase> cases = new ArrayList<>();
        boolean all = part.matches("|.*/");
        for (int number = 1;
                number <= count || (all && tree.has(root + String.format(Locale.ROOT, inputs, number)));
                number++) {
            String input = String.format(Locale.ROOT, inputs, number);
            String answer = String.format(Locale.ROOT, answers, number);
            String name = input.substring(input.lastIndexOf('/') + 1);
            if (!tree.has(root + input)) {
                throw new UsageException(
                        "the package lacks " + input + ". Use Polygon's full package, or run its doall script first");
            }
            if (number > count) {
                cases.add(TestCase.notRun(name, DESCRIPTOR + " lists only " + Text.count(count, "test")));
            } else if (all || part.equals(input) || part.equals(answer)) {
                cases.add(tree.testCase(name, root + input, root + answer, false, rule));
            }
        }
        return cases;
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

    private String pathPattern(String element) {
        String pattern = value(testSet + element);
        if (!PATH_PATTERN.matcher(pattern).matches()) {
            throw new UsageException(
                    DESCRIPTOR + ": " + element + " must be like tests/%02d, but is \"" + pattern + "\"");
        }
        return pattern;
    }

    private long limit(String element) {
        return Settings.limit(value(testSet + element), 1, DESCRIPTOR + ": " + element);
    }

    private String value(String path) {
        try {
            return XPathFactory.newDefaultInstance()
                    .newXPath()
                    .evaluate(path, document)
                    .strip();
        } catch (XPathExpressionException e) {
            throw new IllegalArgumentException(path, e);
        }
    }

    private static Document parse(byte[] xml) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // No DOCTYPE, so no entities: the file can make us read no other.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(xml));
        } catch (SAXException | IOException | ParserConfigurationException e) {
            String place = e instanceof SAXParseException fault ? ", line " + fault.getLineNumber() : "";
            throw new UsageException(DESCRIPTOR + place + ": " + e.getMessage());
        }
    }
}
