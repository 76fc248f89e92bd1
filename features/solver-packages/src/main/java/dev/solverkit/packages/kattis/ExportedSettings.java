package dev.solverkit.packages.kattis;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Rewrites {@code problem.yaml} for a judge. It works on YAML's nodes, so each value keeps its spelling. */
final class ExportedSettings {
    /** The keys that only a jury's tools read, and that a judge may refuse. */
    private static final Set<String> OF_TOOLS =
            Set.of("verified", "comment", "ans_is_output", "generator_time", "visualizer_time");

    /** The keys that the legacy format lacks. The export has the time limit in a file, and the constants filled in. */
    private static final Set<String> NOT_LEGACY = Set.of("time_limit", "constants");

    private ExportedSettings() {}

    /** Returns the text without the keys of tools. It states the time limit, unless the format is the legacy one. */
    static String of(String text, KattisSettings settings, String seconds) {
        if (settings.problem.isEmpty()) {
            return "problem_format_version: legacy\n";
        }
        MappingNode top = PlainYaml.compose(text, KattisSettings.DESCRIPTOR);
        MappingNode limits = remove(top, "limits"::equals)
                .filter(MappingNode.class::isInstance)
                .map(MappingNode.class::cast)
                .orElseGet(() -> new MappingNode(Tag.MAP, new ArrayList<>(), DumperOptions.FlowStyle.BLOCK));
        for (MappingNode map : List.of(top, limits)) {
            remove(
                    map,
                    key -> OF_TOOLS.contains(key)
                            || (settings.isLegacy() ? NOT_LEGACY.contains(key) : key.equals("time_limit")));
        }
        if (!settings.isLegacy()) {
            add(limits, "time_limit", plain(seconds.contains(".") ? Tag.FLOAT : Tag.INT, seconds));
        }

        // The legacy format needs no uuid, and problemtools refuses one in another form.
        remove(top, key -> key.equals("uuid") && !settings.hasUuid());
        // BAPCtools writes a name for each language into the legacy format too, which allows only one.
        JsonNode names = settings.problem.path("name");
        if (settings.isLegacy() && names.isObject() && !names.isEmpty()) {
            remove(top, "name"::equals);
            add(
                    top,
                    "name",
                    plain(
                            Tag.STR,
                            (names.has("en")
                                            ? names.path("en")
                                            : names.elements().next())
                                    .asText()));
        }
        // DOMjudge takes a type only as a text.
        if (settings.problem.path("type").size() == 1) {
            remove(top, "type"::equals);
            add(top, "type", plain(Tag.STR, settings.problem.at("/type/0").asText()));
        }
        if (!limits.getValue().isEmpty()) {
            add(top, "limits", limits);
        }
        StringWriter rewritten = new StringWriter();
        DumperOptions options = new DumperOptions();
        options.setSplitLines(false);
        new Yaml(options).serialize(top, rewritten);
        return rewritten.toString();
    }

    /** Removes some keys, and returns the value of the last. */
    private static Optional<Node> remove(MappingNode map, Predicate<String> isUnwanted) {
        List<NodeTuple> unwanted = map.getValue().stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode key && isUnwanted.test(key.getValue()))
                .toList();
        map.getValue().removeAll(unwanted);
        return unwanted.stream().map(NodeTuple::getValueNode).reduce((earlier, later) -> later);
    }

    private static void add(MappingNode map, String key, Node value) {
        map.getValue().add(new NodeTuple(plain(Tag.STR, key), value));
    }

    private static Node plain(Tag tag, String text) {
        return new ScalarNode(tag, text, null, null, DumperOptions.ScalarStyle.PLAIN);
    }
}
