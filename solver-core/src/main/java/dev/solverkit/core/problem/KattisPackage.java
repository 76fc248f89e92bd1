package dev.solverkit.core.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.data.ByteSource;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an ICPC, Kattis or DOMjudge problem package, in the legacy format or in 2025-09. */
final class KattisPackage {
    static final String DESCRIPTOR = "problem.yaml";

    private static final Pattern VERSIONS = Pattern.compile("legacy|legacy-icpc|draft|(2023-07|2025-09)(-draft)?");

    /** The format has other files ignored, and all in a folder of another name. */
    private static final Pattern LEGAL_PATH = Pattern.compile("(\\w[\\w.-]{0,254}/)*+\\w[\\w.-]{0,254}");

    private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+)(?:\\.(\\w+))?}}");

    /** The typical values that the format gives. It has no time limit of its own. */
    private static final Limits SOLUTION_DEFAULTS = new Limits(0, 2048 * Limits.MEGABYTE, 8 * Limits.MEGABYTE);

    private static final Limits VALIDATOR_DEFAULTS = new Limits(60_000, 2048 * Limits.MEGABYTE, 8 * Limits.MEGABYTE);

    private final YAMLMapper yaml = new YAMLMapper();
    private final Map<String, JsonNode> parsed = new HashMap<>();
    private final Map<List<String>, CaseRule> rules = new HashMap<>();
    private final FileTree tree;
    private final String root;
    private final JsonNode problem;
    private final DomjudgeIni ini;
    private final boolean legacy;
    private final boolean custom;

    KattisPackage(FileTree tree, String root) {
        this.tree = tree;
        this.root = root;
        problem = Settings.parse(yaml, text(DESCRIPTOR), DESCRIPTOR);
        ini = DomjudgeIni.parse(text(DomjudgeIni.FILE));
        String version = problem.path("problem_format_version").asText("legacy");
        if (!VERSIONS.matcher(version).matches()) {
            throw new UsageException(DESCRIPTOR + ": the format version must be legacy or 2025-09, but is " + version);
        }
        legacy = version.startsWith("legacy");
        custom = words(problem.path("validation")).contains("custom")
                || ini.specialCompare().isPresent()
                || tree.hasFolder(root + "output_validator/")
                || (!legacy && tree.hasFolder(root + "output_validators/"));
    }

    /** Reads the cases in a folder of the package, which may be the whole of it, or the case of one file. */
    Problem read(String part) {
        Rules stated = rules();
        String data = root + "data/";
        List<TestCase> cases = tree.names().stream()
                .filter(file -> file.startsWith(data + "sample/")
                        || file.startsWith(data + "secret/")
                        || (file.startsWith(data) && file.indexOf('/', data.length()) < 0))
                .filter(file -> part.matches("|.*/")
                        ? file.startsWith(root + part)
                        : stem(file).equals(stem(root + part)))
                .map(file -> file.substring(data.length()))
                .filter(LEGAL_PATH.asMatchPredicate())
                .flatMap(file -> caseOf(data, file).stream())
                // Lexicographic within each folder, so the separator has to sort first.
                .sorted(Comparator.comparing(test -> test.name().replace('/', '\0')))
                .toList();
        return Problem.of(tree.suite(cases), stated);
    }

    Rules rules() {
        for (String type : List.of("interactive", "multi-pass", "submit-answer")) {
            if (words(problem.path("type")).contains(type)
                    || words(problem.path("validation")).contains(type)) {
                throw Settings.unsupported(DESCRIPTOR, type + " judging");
            }
        }
        if (ini.hasSpecialRun()) {
            throw Settings.unsupported(DomjudgeIni.FILE, "a special_run script");
        }
        // Legacy packages have no key for it. DOMjudge and BAPCtools keep it in these files.
        String seconds = Stream.of(limit("time_limit"), ini.timeLimit(), text(".timelimit"))
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse("");
        String validator =
                ini.specialCompare().map(name -> "the output validator " + name).orElse("a custom output validator");
        return new Rules(
                new Limits(
                        Settings.limit(seconds, 1000, "the package's time limit"),
                        megabytes("memory"),
                        megabytes("output")),
                Optional.of(SOLUTION_DEFAULTS),
                custom
                        ? new Checking.Custom("the package has " + validator + ". Pass it with --validator PROGRAM")
                        : Checking.Comparing.BY_RULE,
                new Limits(
                                Settings.limit(limit("validation_time"), 1000, DESCRIPTOR + ": validation_time"),
                                megabytes("validation_memory"),
                                megabytes("validation_output"))
                        .orElse(VALIDATOR_DEFAULTS),
                Optional.empty(),
                included());
    }

    private Optional<TestCase> caseOf(String data, String file) {
        String name = stem(file);
        if (file.endsWith(".in") && !file.contains("/")) {
            return Optional.of(TestCase.notRun(file, "the format runs only what is in data/sample and data/secret"));
        }
        if (file.endsWith(".in") && !file.contains(".files/")) {
            // Version 1 of the saved cases has .out for an answer, even in a package.
            boolean saved =
                    name.matches(".*/stress-\\d+") && !tree.has(data + name + ".ans") && tree.has(data + name + ".out");
            return Optional.of(
                    tree.testCase(name, data + file, data + name + (saved ? ".out" : ".ans"), true, rule(name)));
        }
        if (tree.has(data + name + ".in") || file.contains(".files/")) {
            return Optional.empty();
        }
        if (tree.isBrokenLink(data + file) && name.equals(file)) {
            return Optional.of(TestCase.notRun(file, "it is a link that leads nowhere"));
        }
        // A sample may be only for the statement, or for download.
        boolean shown = tree.has(data + name + ".in.statement")
                || tree.has(data + name + ".in.download")
                || tree.has(data + name + ".interaction");
        return file.matches(".*\\.(ans|out|inp|(in|ans|out)\\.txt)") && !shown
                ? Optional.of(TestCase.notRun(
                        file, "this looks like test data, but the format runs only NAME.in with NAME.ans"))
                : Optional.empty();
    }

    private Map<String, ByteSource> included() {
        String folder = root + "include/";
        Map<String, ByteSource> files = new TreeMap<>();
        for (String file : tree.names().subSet(folder, folder + Character.MAX_VALUE)) {
            String name = file.substring(folder.length());
            if (LEGAL_PATH.matcher(name).matches() && !(legacy && name.startsWith("default/"))) {
                // One character for each byte, so that a file which is no text stays as it is.
                files.put(
                        name,
                        () -> new ByteArrayInputStream(withConstants(new String(tree.settings(file), ISO_8859_1))
                                .getBytes(ISO_8859_1)));
            }
        }
        return files;
    }

    private CaseRule rule(String name) {
        if (tree.hasFolder(root + "data/" + name + ".files/")
                || !setting(name, "args").isEmpty()) {
            throw Settings.unsupported("data/" + name, "files or command-line arguments for each case");
        }
        List<String> arguments = new ArrayList<>(words(problem.path("validator_flags")));
        arguments.addAll(setting(name, "output_validator_args", "output_validator_flags"));
        return rules.computeIfAbsent(
                arguments, flags -> new CaseRule(custom ? Comparison.DEFAULT : KattisFlags.parse(flags), flags));
    }

    /** Returns the value from the case's own file, or else from the nearest group above it that sets it. */
    private List<String> setting(String name, String... keys) {
        List<String> files = new ArrayList<>(legacy ? List.of() : List.of("data/" + name + ".yaml"));
        for (String path = "data/" + name; path.contains("/"); ) {
            path = path.substring(0, path.lastIndexOf('/'));
            files.add(path + "/test_group.yaml");
            files.add(path + "/testdata.yaml");
        }
        for (String file : files) {
            JsonNode settings = tree.has(root + file)
                    ? parsed.computeIfAbsent(file, unread -> Settings.parse(yaml, withConstants(text(file)), file))
                    : MissingNode.getInstance();
            for (String key : keys) {
                if (settings.has(key)) {
                    return words(settings.path(key));
                }
            }
        }
        return List.of();
    }

    /** A constant is a value, or a map with its value and variants of it. An unknown name stays. */
    private String withConstants(String text) {
        return CONSTANT.matcher(text).replaceAll(use -> {
            JsonNode constant = problem.path("constants").path(use.group(1));
            String variant = requireNonNullElse(use.group(2), "value");
            JsonNode value = constant.isObject() || !variant.equals("value") ? constant.path(variant) : constant;
            return Matcher.quoteReplacement(value.isValueNode() ? value.asText() : use.group());
        });
    }

    private String text(String file) {
        return tree.has(root + file) ? Text.decode(tree.settings(root + file)) : "";
    }

    private String limit(String key) {
        return problem.path("limits").path(key).asText("");
    }

    private long megabytes(String key) {
        return Settings.limit(limit(key), Limits.MEGABYTE, DESCRIPTOR + ": " + key);
    }

    private static String stem(String file) {
        return file.lastIndexOf('.') > file.lastIndexOf('/') ? file.substring(0, file.lastIndexOf('.')) : file;
    }

    /** The legacy format has words in a string, or under {@code flags} beside a validator's name. The newer has lists. */
    private static List<String> words(JsonNode value) {
        if (value.isObject() && (value.has("flags") || value.has("name"))) {
            return words(value.path("flags"));
        }
        if (value.isObject() && value.size() > 1) {
            throw new UsageException("the package gives flags to several output validators, and SolverKit runs one: "
                    + Text.clip(value.toString(), 80));
        }
        if (value.isContainerNode()) {
            return value.valueStream()
                    .flatMap(part ->
                            value.isObject() || part.isObject() ? words(part).stream() : Stream.of(part.asText()))
                    .toList();
        }
        return Arrays.stream(value.asText("").split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
