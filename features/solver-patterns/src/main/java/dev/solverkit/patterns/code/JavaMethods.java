package dev.solverkit.patterns.code;

import static java.util.stream.Collectors.joining;

import dev.solverkit.patterns.arrays.ArrayFeature;
import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes conjectures as static Java methods, with a {@code BigInteger} parameter for each number and a {@code long[]}
 * for each array. The methods need the {@link #imports}. They throw {@link ArithmeticException} where the rule is
 * undefined, or where a sum of elements does not fit in a long.
 */
public final class JavaMethods {

    /**
     * The rule that a method computes.
     *
     * @param features the variables that come after the numbers
     * @param exceptions the answers that override the rule, keyed by the input's numbers
     * @param words the rule in words, for a comment
     */
    public record Rule(
            Expression expression,
            List<ArrayFeature> features,
            Map<List<Long>, String> exceptions,
            boolean isNumeric,
            String words) {}

    private final List<String> numbers;
    private final List<String> arrays;
    private final List<String> methods = new ArrayList<>();

    /** Starts a set of methods whose parameters have the given Java names. */
    public JavaMethods(List<String> numbers) {
        this(numbers, List.of());
    }

    public JavaMethods(List<String> numbers, List<String> arrays) {
        this.numbers = List.copyOf(numbers);
        this.arrays = List.copyOf(arrays);
    }

    /** Returns the methods and then the helpers that they call, indented as members of a class. */
    public String text() {
        return Stream.concat(methods.stream(), HelperMethods.neededBy(String.join("", methods)).stream())
                .map(method -> method.indent(4).replaceAll("(?m)^ +$", ""))
                .collect(joining("\n"));
    }

    /** Returns the import lines for the methods, and for any of the same classes that {@code more} code uses. */
    public String imports(String more) {
        return String.join("\n", HelperMethods.importsFor(text() + more));
    }

    /** Adds a method. It returns a {@code BigInteger} if the answers are numbers, and otherwise a {@code String}. */
    public void add(String name, Rule rule) {
        StringBuilder method = new StringBuilder("// " + rule.words().replaceAll("[^ -~]|\\\\", "?") + "\n");
        method.append("private static " + (rule.isNumeric() ? "BigInteger " : "String ") + name)
                .append(Stream.concat(
                                numbers.stream().map(number -> "BigInteger " + number),
                                arrays.stream().map(array -> "long[] " + array))
                        .collect(joining(", ", "(", ") {\n")));
        rule.exceptions().forEach((values, answer) -> {
            String condition = IntStream.range(0, numbers.size())
                    .mapToObj(index -> numbers.get(index) + ".equals(" + Literals.number(values.get(index)) + ")")
                    .collect(joining(" && "));
            method.append("    if (" + condition + ") return "
                    + (rule.isNumeric() ? "new BigInteger(" + Literals.quoted(answer) + ")" : Literals.quoted(answer))
                    + ";\n");
        });
        IntFunction<String> variables = index -> index < numbers.size()
                ? numbers.get(index)
                : code(rule.features().get(index - numbers.size()));
        methods.add(method + "    return "
                + new RuleWriter(variables, rule.isNumeric(), Count.EXACT).code(rule.expression()) + ";\n}\n");
    }

    private String code(ArrayFeature feature) {
        String array = arrays.get(feature.sequence());
        for (ArrayFeature.View view : feature.views()) {
            array = view.method + "(" + array + ")";
        }
        if (feature.each().isPresent()) {
            Expression each = feature.each().get();
            String element = new RuleWriter(
                            index -> index == 0 ? "big(" + ArrayFeature.ELEMENT + ")" : numbers.get(index - 1),
                            true,
                            Count.EXACT)
                    .code(each);
            boolean isCondition =
                    each instanceof Expression.Apply apply && apply.operator().isComparison();
            array = "map(" + array + ", " + ArrayFeature.ELEMENT + " -> " + element
                    + (isCondition ? " ? 1 : 0)" : ".longValueExact())");
        }
        return "big(" + feature.summary().method + "(" + array + "))";
    }
}
