package dev.solverkit.patterns.code;

import static java.util.stream.Collectors.joining;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Membership;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Periodic;
import dev.solverkit.patterns.rule.PolynomialRecurrence;
import dev.solverkit.patterns.rule.Recurrence;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes a rule as one Java expression on {@code BigInteger}s, which may call {@link HelperMethods}.
 *
 * @param variables gives the Java code of the variable with an index
 * @param modulus the modulus by which intermediate results may be reduced, or {@link Count#EXACT}
 */
record RuleWriter(IntFunction<String> variables, boolean numeric, long modulus) {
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

    /**
     * A long period is written as strings, because an array initialiser could exceed the 64 KB limit on a method's
     * code.
     */
    private static final int VALUES_PER_LINE = 24;

    String code(Expression expression) {
        if (expression instanceof Expression.Variable variable) {
            return variables.apply(variable.index());
        } else if (expression instanceof Expression.Constant constant) {
            return Literals.number(constant.value());
        } else if (expression instanceof Expression.Word word) {
            return numeric ? Literals.number(word.code()) : Literals.quoted(word.text());
        } else if (expression instanceof Periodic periodic) {
            return code(periodic);
        } else if (expression instanceof Count count) {
            String formula = new RuleWriter(variables, true, count.modulus == Count.EXACT ? modulus : count.modulus)
                    .code(count.formula);
            return count.modulus == Count.EXACT
                    ? formula
                    : "(" + formula + ").mod(" + Literals.number(count.modulus) + ")";
        } else if (expression instanceof Recurrence recurrence) {
            return call(
                    "recurrence",
                    offset(recurrence.index, recurrence.start),
                    Literals.array(recurrence.firstTerms()),
                    Literals.array(recurrence.factors),
                    Literals.literal(recurrence.modulus == Count.EXACT ? modulus : recurrence.modulus));
        } else if (expression instanceof PolynomialRecurrence recurrence) {
            String arguments = String.join(
                    ", ",
                    offset(recurrence.index, recurrence.start),
                    Literals.literal(recurrence.start),
                    Literals.array(recurrence.firstTerms),
                    recurrence.polynomials.stream().map(Literals::array).collect(joining(", ", "new long[][] {", "}")));
            return modulus == Count.EXACT
                    ? call("exactTerm", arguments)
                    : call("termModulo", arguments, Literals.literal(modulus));
        } else if (expression instanceof Membership membership) {
            // This name cannot clash, since the names of an input's values have no capital letters.
            return call(
                    "isTerm",
                    exact().code(membership.value()),
                    Literals.literal(membership.first()),
                    "termIndex -> " + new RuleWriter(any -> "termIndex", true, Count.EXACT).code(membership.term()));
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
                .mapToObj(from -> Literals.quoted(
                        String.join("\t", values.subList(from, Math.min(values.size(), from + VALUES_PER_LINE)))))
                .collect(joining(",\n            "));
        String value = call("cycle", offset, lines);
        return !numeric
                ? value
                : "new BigInteger(" + value + ")"
                        + (periodic.added() == 0
                                ? ""
                                : ".add(" + call("floorDiv", offset, Literals.number(values.size())) + ".multiply("
                                        + Literals.number(periodic.added()) + "))");
    }

    private String offset(Expression index, long start) {
        return exact().code(Expression.linear(1, index, -start));
    }

    private RuleWriter exact() {
        return new RuleWriter(variables, numeric, Count.EXACT);
    }

    /**
     * Writes an operand. Only the operands of sums and products, the base of a power and the branches of an if may be
     * reduced by the modulus.
     */
    private String operand(Expression.Apply apply, int index) {
        boolean mayReduce = switch (apply.operator()) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE_EXACTLY -> true;
            case POWER -> index == 0;
            case IF -> index > 0;
            default -> false;
        };
        Expression operand = apply.operand(index);
        String code = (mayReduce ? this : exact()).code(operand);
        return operand instanceof Expression.Apply inner && inner.operator().compareTo(Operator.AND) >= 0
                ? "(" + code + ")"
                : code;
    }

    private static String call(String helper, String... arguments) {
        return helper + "(" + String.join(", ", arguments) + ")";
    }

    private String code(Expression.Apply apply) {
        Operator operator = apply.operator();
        List<String> operands = IntStream.range(0, operator.arity)
                .mapToObj(index -> operand(apply, index))
                .toList();
        String first = operands.get(0);
        String last = operands.get(operands.size() - 1);
        if (INSTANCE_METHODS.containsKey(operator)) {
            return first + "." + INSTANCE_METHODS.get(operator) + "(" + (operator.arity == 1 ? "" : last) + ")";
        } else if (operator.isComparison()) {
            return first + (apply.operand(1).equals(Expression.of(0)) ? ".signum() " : ".compareTo(" + last + ") ")
                    + operator.symbol + " 0";
        }
        return switch (operator) {
            case POWER ->
                modulus == Count.EXACT
                        ? call("power", first, last)
                        : call("powerModulo", first, last, Literals.literal(modulus));
            case FACTORIAL, BINOMIAL ->
                modulus == Count.EXACT
                        ? call(operator.symbol, operands.toArray(String[]::new))
                        : call(operator.symbol + "Modulo", String.join(", ", operands), Literals.literal(modulus));
            case AND, OR -> first + " " + operator.symbol + " " + last;
            case IF ->
                first
                        + (first.length() + last.length() < 80
                                ? " ? " + operands.get(1) + " : "
                                : "\n            ? " + operands.get(1) + "\n            : ")
                        + last;
            case DIVIDE_EXACTLY ->
                modulus == Count.EXACT
                        ? call("divideExactly", first, last)
                        : first + ".multiply(" + last + ".modInverse(" + Literals.number(modulus) + "))";
            default -> call(operator.symbol, operands.toArray(String[]::new));
        };
    }
}
