package dev.solverkit.patterns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes conjectures as static Java methods, each with a {@code BigInteger} parameter for each value. They compute with {@code
 * BigInteger}, which must be imported, so nothing overflows. They throw {@link ArithmeticException} where the rule is undefined.
 */
public final class JavaMethods {

    private static final Map<Operator, String> INSTANCE_METHODS = Map.ofEntries(
            Map.entry(Operator.ADD, "add"),
            Map.entry(Operator.SUBTRACT, "subtract"),
            Map.entry(Operator.MULTIPLY, "multiply"),
            Map.entry(Operator.REMAINDER, "remainder"),
            Map.entry(Operator.DIVIDE, "divide"),
            Map.entry(Operator.MIN, "min"),
            Map.entry(Operator.MAX, "max"),
            Map.entry(Operator.XOR, "xor"),
            Map.entry(Operator.ABS, "abs"),
            Map.entry(Operator.AND_BITS, "and"),
            Map.entry(Operator.GCD, "gcd"),
            Map.entry(Operator.FLOOR_MOD, "mod"),
            Map.entry(Operator.SQRT, "sqrt"));

    /** A method's constants must fit in 64 KB of code, so a long list is written as text. */
    private static final int VALUES_PER_LINE = 24;

    private final List<String> parameters;
    private final List<String> methods = new ArrayList<>();
    private final Set<String> helpers = new LinkedHashSet<>();

    /** Takes the names that the values are to have in Java. */
    public JavaMethods(List<String> parameters) {
        this.parameters = List.copyOf(parameters);
    }

    /** Returns a text as a Java literal in ASCII. */
    public static String quoted(String text) {
        return text.chars()
                .mapToObj(next -> "\"\\\n\t".indexOf(next) >= 0
                        ? "\\" + "\"\\nt".charAt("\"\\\n\t".indexOf(next))
                        : next < ' '
                                ? String.format("\\%03o", next)
                                : next > '~' ? String.format("\\u%04x", next) : Character.toString(next))
                .collect(joining("", "\"", "\""));
    }

    /** Returns the methods, and after them those that they call, indented as members of a class. */
    public String text() {
        return Stream.concat(methods.stream(), helpers.stream().map(JavaMethods::helper))
                .map(method -> method.indent(4).replaceAll("(?m)^ +$", ""))
                .collect(joining("\n"));
    }

    /** The method returns a String, or a BigInteger if the answers are numbers. */
    void add(String name, Expression rule, List<Observation> exceptions, boolean numeric, String inWords) {
        int place = methods.size();
        StringBuilder method = new StringBuilder("// " + inWords.replaceAll("[^ -~]|\\\\", "?") + "\n");
        method.append("private static " + (numeric ? "BigInteger " : "String ") + name)
                .append(parameters.stream()
                        .map(parameter -> "BigInteger " + parameter)
                        .collect(joining(", ", "(", ") {\n")));
        for (Observation exception : exceptions) {
            String condition = IntStream.range(0, parameters.size())
                    .mapToObj(index -> parameters.get(index) + ".equals("
                            + number(exception.values().get(index)) + ")")
                    .collect(joining(" && "));
            method.append("    if (" + condition + ") return "
                    + (numeric ? number(Long.parseLong(exception.answer())) : quoted(exception.answer())) + ";\n");
        }
        methods.add(place, method + "    return " + new Writer(parameters, numeric).code(rule) + ";\n}\n");
    }

    private static String helper(String name) {
        try (InputStream in = requireNonNull(JavaMethods.class.getResourceAsStream("helpers.txt"))) {
            return Stream.of(new String(in.readAllBytes(), UTF_8).split("\n\n"))
                    .filter(method -> method.matches("(?s).*private static \\S+ " + name + "\\(.*"))
                    .findFirst()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String call(String helper, String... arguments) {
        helpers.add(helper);
        helpers.add("big");
        return helper + "(" + String.join(", ", arguments) + ")";
    }

    private String number(long value) {
        return call("big", literal(value));
    }

    /** Returns a number as a Java literal. */
    public static String literal(long value) {
        return value + (value == (int) value ? "" : "L");
    }

    private static String array(List<Long> values) {
        return values.stream().map(JavaMethods::literal).collect(joining(", ", "new long[] {", "}"));
    }

    private final class Writer {
        private final List<String> variables;
        private final boolean numeric;

        Writer(List<String> variables, boolean numeric) {
            this.variables = variables;
            this.numeric = numeric;
        }

        String code(Expression expression) {
            if (expression instanceof Expression.Variable variable) {
                return variables.get(variable.index());
            } else if (expression instanceof Expression.Constant constant) {
                return number(constant.value());
            } else if (expression instanceof Expression.Word word) {
                return numeric ? number(word.code()) : quoted(word.text());
            } else if (expression instanceof Periodic periodic) {
                return code(periodic);
            } else if (expression instanceof Recurrence recurrence) {
                helpers.add("product");
                return call(
                        "recurrence",
                        offset(recurrence.index, recurrence.start),
                        array(recurrence.firstTerms()),
                        array(recurrence.factors),
                        literal(recurrence.modulus));
            } else if (expression instanceof Membership membership) {
                String index = variables.contains("i") ? "index" + variables.size() : "i";
                return call(
                        "isTerm",
                        code(membership.value()),
                        literal(membership.first()),
                        index + " -> " + new Writer(List.of(index), true).code(membership.term()));
            }
            return code(Notation.tidy((Expression.Apply) expression));
        }

        private String code(Periodic periodic) {
            String offset = offset(periodic.index(), periodic.start());
            List<String> values = periodic.values().stream()
                    .map(value ->
                            value instanceof Expression.Word word ? word.text() : String.valueOf(value.at(new long[0])))
                    .toList();
            String lines = IntStream.iterate(0, from -> from < values.size(), from -> from + VALUES_PER_LINE)
                    .mapToObj(from -> quoted(
                            String.join("\t", values.subList(from, Math.min(values.size(), from + VALUES_PER_LINE)))))
                    .collect(joining(",\n            "));
            String value = call("cycle", offset, lines);
            return !numeric
                    ? value
                    : "new BigInteger(" + value + ")"
                            + (periodic.added() == 0
                                    ? ""
                                    : ".add(" + call("floorDiv", offset, number(values.size())) + ".multiply("
                                            + number(periodic.added()) + "))");
        }

        private String offset(Expression index, long start) {
            return code(Expression.linear(1, index, -start));
        }

        private String code(Expression.Apply apply) {
            Operator operator = apply.operator();
            List<String> operands = apply.operands().stream().map(this::operand).toList();
            String first = operands.get(0);
            String last = operands.get(operands.size() - 1);
            if (INSTANCE_METHODS.containsKey(operator)) {
                return first + "." + INSTANCE_METHODS.get(operator) + "(" + (operator.arity == 1 ? "" : last) + ")";
            } else if (operator.isComparison()) {
                return first + (apply.operand(1).equals(Expression.of(0)) ? ".signum() " : ".compareTo(" + last + ") ")
                        + operator.symbol + " 0";
            }
            return switch (operator) {
                case POWER -> first + ".pow(" + apply.operand(1).at(new long[0]) + ")";
                case AND, OR -> first + " " + operator.symbol + " " + last;
                case IF ->
                    first
                            + (first.length() + last.length() < 80
                                    ? " ? " + operands.get(1) + " : "
                                    : "\n            ? " + operands.get(1) + "\n            : ")
                            + last;
                case DIVIDE_EXACTLY -> call("divideExactly", first, last);
                default -> call(operator.symbol, operands.toArray(String[]::new));
            };
        }

        private String operand(Expression operand) {
            boolean loose = operand instanceof Expression.Apply apply
                    && apply.operator().compareTo(Operator.AND) >= 0;
            return loose ? "(" + code(operand) + ")" : code(operand);
        }
    }
}
