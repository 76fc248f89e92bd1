package dev.solverkit.packages.polygon;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One of the testsets that a Polygon package lists. */
final class PolygonTestSet {
    private static final String USUAL_NAME = "tests";
    private static final Pattern PATH_PATTERN = Pattern.compile("[^%]*%(0[1-9])?d[^%]*");

    /**
     * A test as the package lists it.
     *
     * @param input the path of the input file, which may have to be generated
     * @param answer the path of the answer file
     */
    record Test(
            String name,
            String input,
            String answer,
            Optional<Generator> generator,
            Group group,
            double points,
            boolean isSample) {}

    /**
     * How a test is generated.
     *
     * @param file which of the generator's files is the test. With none, the generator prints it
     */
    record Generator(String command, Optional<String> file) {
        PackageProgram among(List<PackageProgram> programs) {
            String name = command.split(" +", -1)[0];
            return programs.stream()
                    .filter(program -> PackageFiles.stem(PackageFiles.lastPart(program.name()))
                            .equals(name))
                    .findFirst()
                    .orElse(PackageProgram.missing(name, "it is not in the package"));
        }

        List<String> arguments() {
            return Stream.of(command.split(" +")).skip(1).toList();
        }

        /** Returns the file, once FileIo has checked that its name is a plain one. */
        Optional<String> output() {
            return file.map(name -> new FileIo("stdin", name).output());
        }
    }

    /** The testset of a test, and the name of its group there if it has one. */
    record Group(String testSet, Optional<String> name) {
        /** Returns the arguments that tell a jury's program where the test belongs. */
        List<String> flags() {
            return name.isEmpty()
                    ? List.of("--testset", testSet)
                    : List.of("--testset", testSet, "--group", name.get());
        }

        /** Tells whether the flags differ from what a program assumes without them. */
        boolean needsFlags() {
            return name.isPresent() || !testSet.equals(USUAL_NAME);
        }
    }

    private final XmlNode node;

    PolygonTestSet(XmlNode node) {
        this.node = node;
    }

    /** Returns the testsets of a problem. The first is the main one, on which a solution is judged. */
    static List<PolygonTestSet> of(XmlNode problem) {
        List<PolygonTestSet> all = problem.all("judging/testset").stream()
                .map(PolygonTestSet::new)
                .sorted(Comparator.comparing(set -> !set.name().equals(USUAL_NAME)))
                .toList();
        return all.isEmpty() ? List.of(new PolygonTestSet(problem)) : all;
    }

    static double points(String text) {
        return text.isEmpty() ? 0 : Settings.number(text, PolygonFormat.DESCRIPTOR + ": points");
    }

    String name() {
        return node.text("@name").isEmpty() ? USUAL_NAME : node.text("@name");
    }

    Limits limits() {
        return new Limits(number("time-limit"), number("memory-limit"), 0);
    }

    List<XmlNode> groups() {
        return node.all("groups/group");
    }

    long size() {
        return Math.max(node.all("tests/test").size(), number("test-count"));
    }

    /**
     * Returns the tests, with a prefix before each name.
     *
     * @throws UsageException if an input is missing and has no generator
     */
    List<Test> tests(PackageFiles files, String prefix) {
        List<XmlNode> listed = node.all("tests/test");
        String inputs = pathPattern("input-path-pattern");
        String answers = pathPattern("answer-path-pattern");
        String name = name();
        long size = size();
        List<Test> tests = new ArrayList<>();
        for (int number = 1; number <= size; number++) {
            Optional<XmlNode> test = number <= listed.size() ? Optional.of(listed.get(number - 1)) : Optional.empty();
            Function<String, Optional<String>> attribute =
                    key -> test.flatMap(element -> element.optionalAttribute(key));
            String input = String.format(Locale.ROOT, inputs, number);
            if (attribute.apply("cmd").isEmpty() && !files.has(input)) {
                files.requireInside(input);
            }
            tests.add(new Test(
                    prefix + PackageFiles.lastPart(input),
                    input,
                    String.format(Locale.ROOT, answers, number),
                    attribute.apply("cmd").map(command -> new Generator(command, attribute.apply("from-file"))),
                    new Group(name, attribute.apply("group")),
                    attribute.apply("points").map(PolygonTestSet::points).orElse(0.0),
                    attribute.apply("sample").equals(Optional.of("true"))));
        }
        return tests;
    }

    /** Returns the input files that continue the numbering past the last listed test. */
    List<String> unlisted(PackageFiles files) {
        String inputs = pathPattern("input-path-pattern");
        return Stream.iterate(size() + 1, number -> number + 1)
                .map(number -> String.format(Locale.ROOT, inputs, number))
                .takeWhile(files::has)
                .toList();
    }

    /** Returns the path of a test's file, by a pattern such as {@code input-path-pattern}. Tests are counted from 1. */
    String pathOf(String pattern, int number) {
        return String.format(Locale.ROOT, pathPattern(pattern), number);
    }

    private String pathPattern(String element) {
        String pattern = node.text(element);
        if (!PATH_PATTERN.matcher(pattern).matches() || pattern.matches("(?s)/.*|.*\\.\\..*")) {
            throw new UsageException(PolygonFormat.DESCRIPTOR + ": " + element
                    + " must be like tests/%02d, within the package, but is \"" + pattern + "\"");
        }
        return pattern;
    }

    private long number(String element) {
        String text = node.text(element);
        return text.equals("0") ? 0 : Settings.limit(text, 1, PolygonFormat.DESCRIPTOR + ": " + element);
    }
}
