package dev.solverkit.patterns.rule;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Writes a rule as a person would. Operators are Java's, and {@code **} is a power. */
public final class Notation {
    private static final int MAX_VALUES_SHOWN = 100;
    private static final int PLACES_SHOWN = 6;

    private final List<String> names;

    public Notation(List<String> names) {
        this.names = names;
    }

    public String sentence(Expression rule) {
        if (rule instanceof Expression.Apply choice && choice.operator() == Operator.IF) {
            return sentence(text(choice.operand(0)), choice.operand(1), choice.operand(2));
        } else if (rule instanceof Count count && count.modulus != Count.EXACT && hasCases(count.formula)) {
            return "modulo " + count.modulus + ": " + sentence(count.formula);
        } else if (rule instanceof Count count) {
            return sentence(count.formula, count.modulus == Count.EXACT ? "" : " modulo " + count.modulus);
        } else if (rule instanceof Periodic periodic) {
            return sentence(periodic) + where(periodic.index());
        } else if (rule instanceof Recurrence recurrence) {
            return sentence(recurrence, "");
        }
        return text(rule);
    }

    /** The words for a modulus stand right after a recurrence's equation. */
    private String sentence(Expression formula, String modulo) {
        if (formula instanceof PolynomialRecurrence recurrence) {
            return equation(recurrence)
                    + modulo
                    + start(recurrence.start, recurrence.firstTerms)
                    + where(recurrence.index);
        } else if (formula instanceof Recurrence recurrence) {
            return equation(recurrence, nameOf(recurrence.index))
                    + modulo
                    + start(recurrence.start, recurrence.firstTerms())
                    + where(recurrence.index);
        }
        return sentence(formula) + modulo;
    }

    /** Returns an expression with its operands in the usual order, and {@code a - b == 0} as {@code a == b}. */
    public static Expression.Apply tidy(Expression.Apply apply) {
        Operator operator = apply.operator();
        if (operator.isComparison()
                && apply.operand(0) instanceof Expression.Apply difference
                && difference.operator() == Operator.SUBTRACT
                && apply.operand(1) instanceof Expression.Constant bound) {
            List<Expression> sides = difference.operands();
            if (bound.value() == 0) {
                return new Expression.Apply(operator, sides, apply.cost());
            } else if (bound.value() == (operator == Operator.AT_MOST ? -1 : 1)
                    && (operator == Operator.AT_MOST || operator == Operator.AT_LEAST)) {
                return new Expression.Apply(
                        Operator.LESS,
                        operator == Operator.AT_MOST ? sides : List.of(sides.get(1), sides.get(0)),
                        apply.cost());
            }
        }
        if (operator == Operator.EQUAL
                && apply.operands().stream()
                        .flatMap(side -> chain(side, Operator.XOR))
                        .allMatch(Expression.Variable.class::isInstance)
                && apply.variables().count() > 2) {
            return new Expression.Apply(
                    operator,
                    List.of(Expression.of(Operator.XOR, apply.operand(0), apply.operand(1)), Expression.of(0)),
                    apply.cost());
        }
        if (!operator.isCommutative()) {
            return apply;
        }
        // Parts stand in the order of their first variables. A factor comes before them, and any other constant after.
        int ofConstants = operator == Operator.MULTIPLY ? -1 : Integer.MAX_VALUE;
        List<Expression> parts = chain(apply, operator).toList();
        boolean isSumOfTerms = operator == Operator.ADD && parts.stream().anyMatch(Expression.Apply.class::isInstance);
        return (Expression.Apply) parts.stream()
                .sorted(Comparator.comparing(part -> part.variables()
                        .findFirst()
                        .map(index -> isSumOfTerms ? 0 : index)
                        .orElse(ofConstants)))
                .reduce((one, other) -> Expression.of(operator, one, other))
                .orElseThrow();
    }

    private static Stream<Expression> chain(Expression expression, Operator operator) {
        return expression instanceof Expression.Apply apply && apply.operator() == operator
                ? apply.operands().stream().flatMap(operand -> chain(operand, operator))
                : Stream.of(expression);
    }

    private String sentence(String condition, Expression then, Expression otherwise) {
        if (hasCases(then)) {
            return "if " + condition + ": " + oneCase(then) + "; otherwise: " + oneCase(otherwise);
        }
        return oneCase(then) + " when " + condition
                + (hasCases(otherwise) && !needsBrackets(otherwise) ? ", " : ", else ") + oneCase(otherwise);
    }

    private String oneCase(Expression rule) {
        return needsBrackets(rule) ? "(" + sentence(rule) + ")" : sentence(rule);
    }

    /** Tells whether a reader could not see where it ends, or what its modulus covers. */
    private static boolean needsBrackets(Expression rule) {
        if (rule instanceof Count count) {
            return count.modulus != Count.EXACT || needsBrackets(count.formula);
        } else if (rule instanceof Expression.Apply choice) {
            return choice.operator() == Operator.IF && hasCases(choice.operand(1));
        }
        return rule instanceof Recurrence
                || rule instanceof PolynomialRecurrence
                || (rule instanceof Periodic && !hasCases(rule));
    }

    /** A period of two words is written as the residues at which the rarer comes. */
    private static boolean hasCases(Expression rule) {
        return (rule instanceof Expression.Apply apply && apply.operator() == Operator.IF)
                || (rule instanceof Count count && hasCases(count.formula))
                || (rule instanceof Periodic periodic
                        && periodic.values().get(0) instanceof Expression.Word
                        && Set.copyOf(periodic.values()).size() == 2);
    }

    private String sentence(Periodic periodic) {
        List<String> values = periodic.values().stream().map(this::text).toList();
        String name = nameOf(periodic.index());
        Map<String, List<Long>> residues = new TreeMap<>();
        for (long residue = 0; residue < values.size(); residue++) {
            residues.computeIfAbsent(
                            values.get(Math.floorMod(residue - periodic.start(), values.size())),
                            word -> new ArrayList<>())
                    .add(residue);
        }
        if (hasCases(periodic)) {
            List<Map.Entry<String, List<Long>>> words = residues.entrySet().stream()
                    .sorted(Comparator.comparing((Map.Entry<String, List<Long>> word) ->
                                    word.getValue().size())
                            .thenComparing(word -> word.getValue().get(0)))
                    .toList();
            List<String> rarer =
                    words.get(0).getValue().stream().map(String::valueOf).toList();
            String rest = periodic.start() < 0
                    ? "floorMod(" + name + ", " + values.size() + ")"
                    : name + " % " + values.size();
            return words.get(0).getKey() + " when " + rest
                    + (rarer.size() == 1
                            ? " == "
                            : " is " + String.join(", ", rarer.subList(0, rarer.size() - 1)) + " or ")
                    + rarer.get(rarer.size() - 1) + ", else " + words.get(1).getKey();
        }
        return "period " + values.size() + " from " + name + " = " + periodic.start()
                + (periodic.added() == 0 ? "" : ", adding " + periodic.added() + " each period") + ": "
                + values.stream().limit(MAX_VALUES_SHOWN).collect(joining(" "))
                + (values.size() > MAX_VALUES_SHOWN ? " ..." : "");
    }

    /** If the factors add up to 1, the terms follow a shorter recurrence with a constant, as 2 f(N-1) + 1 does. */
    private static String equation(Recurrence recurrence, String index) {
        List<Long> factors = recurrence.factors;
        BigInteger constant = BigInteger.ZERO;
        if (factors.size() > 1 && factors.stream().mapToLong(Long::longValue).sum() == 1) {
            long[] shorter = factors.stream()
                    .limit(factors.size() - 1L)
                    .mapToLong(Long::longValue)
                    .toArray();
            shorter[0]--;
            Arrays.parallelPrefix(shorter, Long::sum);
            factors = LongStream.of(shorter).boxed().toList();
            List<BigInteger> terms =
                    recurrence.firstTerms().stream().map(BigInteger::valueOf).toList();
            constant = terms.get(shorter.length);
            for (int back = 1; back <= shorter.length; back++) {
                constant = constant.subtract(
                        BigInteger.valueOf(shorter[back - 1]).multiply(terms.get(shorter.length - back)));
            }
        }
        StringBuilder sum = new StringBuilder();
        for (int back = 1; back <= factors.size(); back++) {
            long factor = factors.get(back - 1);
            if (factor != 0) {
                sum.append(factor < 0 ? " - " : " + ")
                        .append(Math.abs(factor) == 1 ? "" : Math.abs(factor) + " ")
                        .append("f(" + index + "-" + back + ")");
            }
        }
        sum.append(constant.signum() == 0 ? "" : (constant.signum() < 0 ? " - " : " + ") + constant.abs());
        return "f(" + index + ") =" + sum.toString().replaceFirst("^ \\+", "")
                + (recurrence.modulus == Count.EXACT ? "" : " modulo " + recurrence.modulus);
    }

    private String equation(PolynomialRecurrence recurrence) {
        String name = nameOf(recurrence.index);
        List<String> parts = new ArrayList<>(List.of(name));
        List<Long> signs = new ArrayList<>();
        List<Expression> products = new ArrayList<>();
        for (int back = 1; back <= recurrence.order() + 1; back++) {
            List<Long> polynomial = recurrence.polynomials.get(back);
            long sign = polynomial.stream()
                    .filter(factor -> factor != 0)
                    .reduce((lower, higher) -> higher)
                    .map(Math::signum)
                    .map(Float::longValue)
                    .orElse(0L);
            Expression factor = polynomial(polynomial, sign);
            Expression term = new Expression.Variable(back);
            parts.add("f(" + name + "-" + back + ")");
            signs.add(sign);
            products.add(
                    back > recurrence.order()
                            ? factor
                            : factor.equals(Expression.of(1)) ? term : Expression.of(Operator.MULTIPLY, factor, term));
        }
        Expression sum = Expression.sum(signs, products);
        Expression divisor = polynomial(recurrence.polynomials.get(0), 1);
        return "f(" + name + ") = "
                + new Notation(parts)
                        .text(
                                divisor.equals(Expression.of(1))
                                        ? sum
                                        : Expression.of(Operator.DIVIDE_EXACTLY, sum, divisor));
    }

    /** Takes its factors from the lowest power up, and a sign for them all. */
    private static Expression polynomial(List<Long> factors, long sign) {
        Expression variable = new Expression.Variable(0);
        List<Integer> powers = IntStream.iterate(factors.size() - 1, power -> power >= 0, power -> power - 1)
                .boxed()
                .toList();
        return Expression.sum(
                powers.stream().map(power -> sign * factors.get(power)).toList(),
                powers.stream()
                        .map(power -> power == 0
                                ? Expression.of(1)
                                : power == 1 ? variable : Expression.of(Operator.POWER, variable, Expression.of(power)))
                        .toList());
    }

    private static String start(long first, List<Long> terms) {
        return IntStream.range(0, terms.size())
                .mapToObj(index -> "f(" + (first + index) + ") = " + terms.get(index))
                .collect(joining(", ", ", from ", ""));
    }

    private String nameOf(Expression index) {
        return index instanceof Expression.Variable ? text(index) : "i";
    }

    private String where(Expression index) {
        return index instanceof Expression.Variable ? "" : ", where i = " + text(index);
    }

    public String text(Expression expression) {
        if (expression instanceof Expression.Variable variable) {
            return names.get(variable.index());
        } else if (expression instanceof Expression.Constant constant) {
            return String.valueOf(constant.value());
        } else if (expression instanceof Expression.Word word) {
            return word.text().replace("\n", "\\n");
        } else if (expression instanceof Membership membership) {
            String first = LongStream.range(0, PLACES_SHOWN)
                    .mapToObj(index -> membership.term(membership.first() + index) + ", ")
                    .collect(joining());
            return text(membership.value()) + " is one of " + first + "... ("
                    + (membership.term() instanceof Recurrence recurrence
                            ? equation(recurrence, "i")
                            : new Notation(List.of("i")).sentence(membership.term()))
                    + ")";
        }
        Expression.Apply apply = tidy((Expression.Apply) expression);
        Operator operator = apply.operator();
        if (operator.isComparison()
                && apply.operand(0) instanceof Expression.Apply test
                && test.operator().isTest()
                && apply.operand(1) instanceof Expression.Constant constant
                && operator.apply(0, constant.value()) != operator.apply(1, constant.value())) {
            return (operator.apply(1, constant.value()) == 1 ? "" : "!") + text(test);
        } else if (operator == Operator.FACTORIAL) {
            return (apply.operand(0) instanceof Expression.Apply
                            ? "(" + text(apply.operand(0)) + ")"
                            : text(apply.operand(0)))
                    + "!";
        } else if (Character.isLetter(operator.symbol.charAt(0))) {
            return apply.operands().stream().map(this::text).collect(joining(", ", operator.symbol + "(", ")"));
        } else if (operator == Operator.IF) {
            return "(" + text(apply.operand(0)) + " ? " + text(apply.operand(1)) + " : " + text(apply.operand(2)) + ")";
        }
        return operand(apply, 0)
                + (operator == Operator.POWER ? "**" : " " + operator.symbol + " ")
                + operand(apply, 1);
    }

    private String operand(Expression.Apply parent, int side) {
        Expression operand = parent.operand(side);
        if (parent.operator() == Operator.POWER
                && (operand instanceof Expression.Constant constant
                        ? constant.value() < 0
                        : operand instanceof Expression.Apply inner && inner.operator() == Operator.POWER)) {
            return "(" + text(operand) + ")";
        }
        if (!(operand instanceof Expression.Apply inner) || level(inner.operator()) == Integer.MAX_VALUE) {
            return text(operand);
        }
        Operator outer = parent.operator();
        boolean chained = inner.operator() == outer
                && (side == 0
                        || outer == Operator.ADD
                        || (outer == Operator.MULTIPLY && chain(inner, outer).noneMatch(Notation::divides))
                        || outer == Operator.XOR
                        || outer == Operator.AND_BITS);
        // Few know where the operators on bits rank, or that && goes before ||.
        boolean obscure = level(inner.operator()) == 3 || level(outer) == 3 || level(inner.operator()) == 1;
        boolean bare = chained || (!obscure && level(inner.operator()) >= level(outer) + side);
        return bare ? text(operand) : "(" + text(operand) + ")";
    }

    private static boolean divides(Expression expression) {
        return expression instanceof Expression.Apply apply && level(apply.operator()) == level(Operator.DIVIDE);
    }

    private static int level(Operator operator) {
        return switch (operator) {
            case AND, OR -> 1;
            case XOR, AND_BITS -> 3;
            case ADD, SUBTRACT -> 4;
            case MULTIPLY, DIVIDE, DIVIDE_EXACTLY, REMAINDER -> 5;
            case POWER -> 6;
            default -> operator.isComparison() ? 2 : Integer.MAX_VALUE;
        };
    }
}
