package dev.solverkit.packages.kattis;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads BAPCtools' {@code generators.yaml}, and names and numbers the cases as BAPCtools does. */
final class GeneratorScript {
    static final String FOLDER = "generators/";
    static final String FILE = FOLDER + "generators.yaml";

    private static final int MAX_COUNT = 1000;
    private static final int MAX_CASES = 100_000;
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})\\.\\.=(-?\\d{1,9})");

    /** The order in which the top folders are read, which decides how their cases are numbered. */
    private static final List<String> TOP =
            List.of("sample", "secret", "invalid_output", "invalid_answer", "invalid_input", "valid_output");

    private static final List<String> CASE_KEYS = Stream.concat(
                    Stream.of("generate", "copy", "count", "match"), GeneratorRule.ENDINGS.stream())
            .toList();
    private static final List<String> OTHER_KEYS = List.of(
            "solution",
            "random_salt",
            "retries",
            "data",
            "include",
            "test_group.yaml",
            "testdata.yaml",
            "generators",
            "version",
            "visualizer",
            "type",
            "desc",
            "hint");

    final List<GeneratorRule> rules = new ArrayList<>();

    /** The original of each included case, by the included case's name. */
    final Map<String, String> included = new LinkedHashMap<>();

    /** The contents of the groups' settings files, by their paths below {@code data/}. */
    final Map<String, String> groupFiles = new LinkedHashMap<>();

    private final KattisSettings settings;
    private final JsonNode top;
    private final int digits;

    /** For each key, the cases of every entry that has had this key so far. */
    private final Map<String, List<List<String>>> casesByKey = new HashMap<>();

    private final Set<String> names = new HashSet<>();
    private final Set<String> unread = new TreeSet<>();
    private int numbered;

    GeneratorScript(KattisSettings settings, JsonNode top) {
        this.settings = settings;
        this.top = top;
        digits = String.valueOf(numberedCases(top)).length();
        group("", top, GeneratorRule.Inherited.NONE);
    }

    /**
     * Returns the paths of a generator's files with its entry point first, or an empty list if the script does not list
     * them.
     */
    List<String> filesOf(String generator) {
        return top.path("generators")
                .path(generator)
                .valueStream()
                .map(file -> FOLDER + file.asText())
                .toList();
    }

    Optional<Finding> unread() {
        return UnusedParts.some(FILE, "keys that are not read", List.copyOf(unread));
    }

    /** Reads a group, and returns the original names of its own and its included cases. */
    private List<String> group(String path, JsonNode group, GeneratorRule.Inherited outer) {
        noteUnread(group);
        KattisSettings.GROUP_FILES.stream()
                .filter(group::hasNonNull)
                .forEach(file -> groupFiles.put(path + file, asYaml(group.path(file))));
        List<String> cases = new ArrayList<>();
        JsonNode include = group.path("include");
        (include.isArray() ? include.valueStream() : Stream.of(include).filter(key -> group.hasNonNull("include")))
                .forEach(key -> cases.addAll(casesOf(key.asText())));
        for (String name : cases.stream().distinct().toList()) {
            included.put(unique(path + PackageFiles.lastPart(name)), name);
        }
        boolean isNumbered = group.path("data").isArray();
        List<Map.Entry<String, JsonNode>> entries = entries(group, path.isEmpty());
        int groupDigits = String.valueOf(entries.stream()
                        .filter(entry -> !isCase(entry.getValue()))
                        .count())
                .length();
        int groups = 0;
        for (Map.Entry<String, JsonNode> entry : entries) {
            String key = entry.getKey().matches("~|null") ? "" : entry.getKey();
            JsonNode child = entry.getValue();
            GeneratorRule.Inherited inherited = outer.with(group);
            List<String> own = new ArrayList<>();
            if (isCase(child)) {
                for (int count : counts(child)) {
                    String name =
                            legal(path, (isNumbered ? numbered(++numbered, digits, key) : key) + suffix(child, count));
                    add(name, child, count, inherited.with(child));
                    own.add(name);
                }
            } else {
                own = group(
                        legal(path, isNumbered ? numbered(++groups, groupDigits, key) : key) + "/", child, inherited);
            }
            casesByKey.computeIfAbsent(key, first -> new ArrayList<>()).add(own);
            cases.addAll(own);
        }
        return cases.stream().distinct().toList();
    }

    private void add(String name, JsonNode rule, int count, GeneratorRule.Inherited inherited) {
        noteUnread(rule);
        if (rules.size() + included.size() >= MAX_CASES) {
            throw fault("it may make " + MAX_CASES + " cases, but makes more");
        }
        boolean namesFile = rule.isTextual() && rule.asText().endsWith(".in");
        String command =
                namesFile ? "" : settings.withConstants((rule.isObject() ? rule.path("generate") : rule).asText(""));
        String copy =
                namesFile ? PackageFiles.stem(rule.asText()) : rule.path("copy").asText("");
        Map<String, String> texts = new HashMap<>();
        for (String ending : GeneratorRule.ENDINGS) {
            if (rule.hasNonNull(ending)) {
                String text = rule.path(ending).isObject()
                        ? asYaml(rule.path(ending))
                        : rule.path(ending).asText();
                texts.put(ending, text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
            }
        }
        rules.add(new GeneratorRule(
                unique(name),
                Optional.of(rule.has("count") ? command.replace("{count}", String.valueOf(count)) : command)
                        .filter(text -> !text.isBlank()),
                count,
                copy.isEmpty() ? Optional.empty() : Optional.of(FOLDER + copy),
                texts,
                inherited));
    }

    /** The script's values are read as text, so a number or a truth value has to lose its quotes again. Flags and hints are always text. */
    private static String asYaml(JsonNode map) {
        return map.isObject()
                ? map.propertyStream()
                        .map(entry -> entry.getKey() + ": "
                                + (entry.getKey().matches(".*_score|full_feedback")
                                                && entry.getValue().asText().matches("[\\w.+-]+")
                                        ? entry.getValue().asText()
                                        : entry.getValue())
                                + "\n")
                        .collect(joining())
                : map + "\n";
    }

    private String unique(String name) {
        if (!names.add(name)) {
            throw fault("two cases are named " + name + ". Rename one");
        }
        return name;
    }

    private List<String> casesOf(String key) {
        List<List<String>> known = casesByKey.getOrDefault(key, List.of());
        if (known.size() != 1) {
            throw fault("it includes " + Text.clip(key, 60)
                    + ", which must be the key of one earlier case or group, but " + known.size() + " have that key");
        }
        return known.get(0);
    }

    /** A list keeps its order, and the keys of a map are sorted. */
    private static List<Map.Entry<String, JsonNode>> entries(JsonNode group, boolean isTop) {
        JsonNode data = group.path("data");
        Comparator<String> order = Comparator.<String>comparingInt(
                        key -> !isTop ? 0 : TOP.contains(key) ? TOP.indexOf(key) : TOP.size())
                .thenComparing(Comparator.naturalOrder());
        return (data.isArray() ? data.valueStream() : Stream.of(data))
                .flatMap(map -> map.propertyStream().sorted(Map.Entry.comparingByKey(order)))
                .toList();
    }

    private static int numberedCases(JsonNode group) {
        return entries(group, false).stream()
                .map(Map.Entry::getValue)
                .mapToInt(child -> !isCase(child)
                        ? numberedCases(child)
                        : group.path("data").isArray() ? counts(child).size() : 0)
                .sum();
    }

    private static boolean isCase(JsonNode node) {
        return !node.isObject() || CASE_KEYS.stream().anyMatch(node::has);
    }

    private static List<Integer> counts(JsonNode rule) {
        JsonNode count = rule.path("count");
        Matcher range = RANGE.matcher(
                count.isMissingNode() ? "1..=1" : isComplete(count) ? "1..=" + count.asText() : count.asText());
        List<Integer> counts = range.matches()
                ? IntStream.rangeClosed(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
                        .limit(MAX_COUNT + 1)
                        .boxed()
                        .toList()
                : count.valueStream()
                        .filter(GeneratorScript::isComplete)
                        .map(JsonNode::asInt)
                        .distinct()
                        .toList();
        if (counts.isEmpty() || counts.size() > MAX_COUNT || (count.isArray() && counts.size() != count.size())) {
            throw fault("a count must be like 3, [1, 5] or 0..=9, for up to " + MAX_COUNT + " cases, but is "
                    + Text.clip(count.toString(), 40));
        }
        return counts;
    }

    private static boolean isComplete(JsonNode node) {
        return node.asText().matches("-?\\d{1,9}");
    }

    /** Returns the suffix for a rule with a count. Consecutive counts are padded to the same width. */
    private static String suffix(JsonNode rule, int count) {
        IntSummaryStatistics all = counts(rule).stream().mapToInt(each -> each).summaryStatistics();
        boolean hasGap = all.getMax() - all.getMin() + 1L != all.getCount();
        int width = hasGap
                ? 1
                : Math.max(
                        String.valueOf(all.getMin()).length(),
                        String.valueOf(all.getMax()).length());
        return rule.has("count") ? "-" + padded(count, width) : "";
    }

    private static String numbered(int number, int width, String key) {
        return padded(number, width) + (key.isEmpty() ? "" : "-" + key);
    }

    private static String padded(int number, int width) {
        return String.format(Locale.ROOT, "%0" + width + "d", number);
    }

    private static String legal(String path, String name) {
        if (name.contains("/") || !KattisPrograms.LEGAL_PATH.test(name)) {
            throw fault("a case or a group cannot be named \"" + Text.clip(name, 60) + "\"");
        }
        return path + name;
    }

    private void noteUnread(JsonNode rule) {
        rule.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> key.equals("match") || !(CASE_KEYS.contains(key) || OTHER_KEYS.contains(key)))
                .forEach(unread::add);
    }

    private static UsageException fault(String message) {
        return new UsageException(FILE + ": " + message);
    }
}
