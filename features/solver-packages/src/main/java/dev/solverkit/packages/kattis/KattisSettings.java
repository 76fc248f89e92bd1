package dev.solverkit.packages.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.PackageFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The YAML files of a Kattis package. */
final class KattisSettings {
    static final String DESCRIPTOR = "problem.yaml";

    private static final Pattern VERSIONS = Pattern.compile("legacy|legacy-icpc|draft|(2023-07|2025-09)(-draft)?");
    private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+)(?:\\.(\\w+))?}}");

    /** The names of a group's settings file. Drafts of the newer format use the older name. */
    static final List<String> GROUP_FILES = List.of("test_group.yaml", "testdata.yaml");

    final JsonNode problem;
    final String version;

    private final PackageFiles files;
    private final JsonNode constants;
    private final YAMLMapper yaml = new YAMLMapper(new YAMLAnchorReplayingFactory());
    private final Map<String, JsonNode> parsed = new ConcurrentHashMap<>();

    KattisSettings(PackageFiles files) {
        this.files = files;
        problem = Settings.parse(yaml, files.text(DESCRIPTOR), DESCRIPTOR);
        constants = problem.has("constants")
                ? PlainYaml.constants(files.text(DESCRIPTOR), DESCRIPTOR)
                : MissingNode.getInstance();
        version = problem.path("problem_format_version").asText("legacy");
        if (!VERSIONS.matcher(version).matches()) {
            throw new UsageException(DESCRIPTOR + ": the format version must be legacy or 2025-09, but is " + version);
        }
    }

    boolean isLegacy() {
        return version.startsWith("legacy");
    }

    /** Drafts mix the keys of both formats, so only the final version is held to all its rules. */
    boolean isFinal() {
        return version.equals("2025-09");
    }

    /** Returns where the format has its statements. */
    String statementFolder() {
        return isLegacy() ? "problem_statement/" : "statement/";
    }

    /** Returns where this package has its statements. An early draft of the newer format has them where the legacy format does. */
    String actualStatementFolder() {
        return isFinal()
                        || !files.below(statementFolder()).isEmpty()
                        || files.below("problem_statement/").isEmpty()
                ? statementFolder()
                : "problem_statement/";
    }

    boolean hasUuid() {
        return problem.path("uuid").asText().matches("\\p{XDigit}{8}(-?\\p{XDigit}{4}){3}-?\\p{XDigit}{12}");
    }

    boolean isScored() {
        return is("scoring") || is("score");
    }

    /** Tells whether the problem is of a type such as {@code interactive}. */
    boolean is(String type) {
        return Stream.of("type", "validation")
                .map(key -> String.join(" ", words(problem.path(key))))
                .anyMatch(said -> List.of(said.split(" ")).contains(type));
    }

    /** Returns a limit multiplied by the unit, or 0 if it is not stated. A key may be a path such as {@code a/b}. */
    long limit(String key, long unit) {
        return Settings.limit(problem.at("/limits/" + key).asText(""), unit, DESCRIPTOR + ": " + key);
    }

    double factor(String key, double usual) {
        long millionths = limit(key, 1_000_000);
        return millionths == 0 ? usual : millionths / 1e6;
    }

    JsonNode file(String file) {
        return files.has(file)
                ? parsed.computeIfAbsent(file, unread -> Settings.parse(yaml, withConstants(files.text(file)), file))
                : MissingNode.getInstance();
    }

    /** Reads a file with each value as literal text, so that {@code YES} and {@code 010} are not converted. */
    JsonNode plainFile(String file) {
        String text = files.text(file);
        return Settings.parse(yaml, text, file).isObject() ? PlainYaml.read(text, file) : MissingNode.getInstance();
    }

    /** Tells whether a folder, such as {@code secret/easy}, has settings of its own. */
    boolean isGroup(String group) {
        return GROUP_FILES.stream().anyMatch(name -> files.has(folderOf(group) + name));
    }

    /** Returns the value of the first of the keys that the group itself sets. A key may be a path. */
    JsonNode ofGroupAlone(String group, String... keys) {
        return first(GROUP_FILES.stream().map(name -> folderOf(group) + name), keys);
    }

    /** Returns the value from a group, or else from the nearest enclosing group that sets it. */
    JsonNode ofGroup(String group, String... keys) {
        JsonNode own = ofGroupAlone(group, keys);
        return own.isMissingNode() && !group.isEmpty() ? ofGroup(PackageFiles.groupOf(group), keys) : own;
    }

    /** Returns the value from a case's own file, or else from its groups. */
    JsonNode ofCase(String name, String... keys) {
        JsonNode own = isLegacy() ? MissingNode.getInstance() : first(Stream.of("data/" + name + ".yaml"), keys);
        return own.isMissingNode() ? ofGroup(PackageFiles.groupOf(name), keys) : own;
    }

    /**
     * Returns a file with the constants substituted. It is processed as Latin-1, so bytes that are not text stay
     * unchanged.
     */
    ByteSource withConstants(ByteSource file) {
        return constants.isEmpty()
                ? file
                : () -> {
                    try (InputStream in = file.open()) {
                        return new ByteArrayInputStream(
                                withConstants(new String(in.readAllBytes(), ISO_8859_1), ISO_8859_1)
                                        .getBytes(ISO_8859_1));
                    }
                };
    }

    /**
     * Returns a value as a list of words. The legacy format has them in a string, or under {@code flags} beside a
     * validator's name. The newer format has lists.
     */
    static List<String> words(JsonNode value) {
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

    private static String folderOf(String group) {
        return "data/" + (group.isEmpty() ? "" : group + "/");
    }

    private JsonNode first(Stream<String> inFiles, String... keys) {
        return inFiles.map(this::file)
                .flatMap(settings -> Stream.of(keys).map(key -> settings.at("/" + key)))
                .filter(value -> !value.isMissingNode())
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    String withConstants(String text) {
        return withConstants(text, UTF_8);
    }

    /** A constant is a value, or a map with a value and its variants. An unknown name is left as it is. */
    private String withConstants(String text, Charset readAs) {
        return CONSTANT.matcher(text).replaceAll(use -> {
            JsonNode constant = constants.path(use.group(1));
            String variant = requireNonNullElse(use.group(2), "value");
            JsonNode value = constant.isObject() || !variant.equals("value") ? constant.path(variant) : constant;
            return Matcher.quoteReplacement(
                    value.isValueNode() ? new String(value.asText().getBytes(UTF_8), readAs) : use.group());
        });
    }
}
