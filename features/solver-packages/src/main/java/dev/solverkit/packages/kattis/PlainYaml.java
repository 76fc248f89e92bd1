package dev.solverkit.packages.kattis;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.StreamSupport;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Reads YAML as BAPCtools does, with each value as text. Jackson would turn {@code YES} into true and {@code 010} into
 * 8, and would let the second of two equal keys replace the first. Each method requires a text that Jackson has already
 * parsed as a map.
 */
final class PlainYaml {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private PlainYaml() {}

    /** Returns each value as it is written. */
    static JsonNode read(String text, String file) {
        return convert(compose(text, file), file, value -> value);
    }

    /**
     * Returns the map under the key {@code constants}, with each number as Python prints it. A generator's seed depends
     * on that text.
     */
    static JsonNode constants(String text, String file) {
        return compose(text, file).getValue().stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode key
                        && key.getValue().equals("constants"))
                .map(entry -> convert(entry.getValueNode(), file, PlainYaml::asPython))
                .reduce(NODES.missingNode(), (earlier, later) -> later);
    }

    static MappingNode compose(String text, String file) {
        LoaderOptions options = new LoaderOptions();
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        try {
            Iterable<Node> documents = new Yaml(options).composeAll(new StringReader(text));
            return (MappingNode) StreamSupport.stream(documents.spliterator(), false)
                    .findFirst()
                    .orElseThrow();
        } catch (YAMLException e) {
            throw new UsageException(
                    file + ": " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "));
        }
    }

    private static JsonNode convert(Node node, String file, UnaryOperator<String> unquoted) {
        if (node.isTwoStepsConstruction()) {
            throw new UsageException(file + ": the anchor " + node.getAnchor() + " is used inside its own value");
        } else if (node instanceof ScalarNode scalar) {
            return scalar.getTag().equals(Tag.NULL)
                    ? NODES.nullNode()
                    : NODES.textNode(scalar.isPlain() ? unquoted.apply(scalar.getValue()) : scalar.getValue());
        } else if (node instanceof SequenceNode list) {
            return NODES.arrayNode()
                    .addAll(list.getValue().stream()
                            .map(item -> convert(item, file, unquoted))
                            .toList());
        }
        ObjectNode merged = NODES.objectNode();
        ObjectNode own = NODES.objectNode();
        for (NodeTuple entry : ((MappingNode) node).getValue()) {
            String key = ((ScalarNode) entry.getKeyNode()).getValue();
            JsonNode value = convert(entry.getValueNode(), file, unquoted);
            if (entry.getKeyNode().getTag().equals(Tag.MERGE) && value instanceof ObjectNode map) {
                merged.setAll(map);
            } else if (own.replace(key, value) != null) {
                throw new UsageException(
                        file + ", line " + (entry.getKeyNode().getStartMark().getLine() + 1) + ": the key \""
                                + Text.clip(key, 60) + "\" is there twice. Rename or remove one");
            }
        }
        return merged.setAll(own);
    }

    /** In YAML 1.2, a leading zero does not make a number octal. */
    private static String asPython(String value) {
        String number = value.startsWith("_") ? value : value.replace("_", "");
        if (number.matches("[+-]?(\\d+|0b[01]+|0o[0-7]+|0x\\p{XDigit}+)")) {
            int radix = number.contains("x") ? 16 : number.contains("o") ? 8 : number.contains("b") ? 2 : 10;
            return new BigInteger(radix == 10 ? number : number.replaceFirst("0[box]", ""), radix).toString();
        }
        return Text.isDecimal(number) && Double.isFinite(Double.parseDouble(number))
                ? (number.startsWith("-") ? "-" : "") + asPython(Math.abs(Double.parseDouble(number)))
                : value;
    }

    /**
     * Python prints the fewest digits that read back as the same number, with an exponent below 1e-4 and from 1e16 on.
     */
    private static String asPython(double value) {
        BigDecimal shortest = BigDecimal.ZERO;
        for (int digits = 1; shortest.doubleValue() != value; digits++) {
            shortest = new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
        }
        int exponent = shortest.precision() - shortest.scale() - 1;
        return exponent < -4 || exponent >= 16
                ? String.format(Locale.ROOT, "%." + (shortest.precision() - 1) + "e", shortest)
                : shortest.setScale(Math.max(1, shortest.scale())).toPlainString();
    }
}
