package dev.solverkit.patterns.rule;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Writes a rule for a person to read. The operators are Java's, and {@code **} is a power. */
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
            return sentence(count.formula, count.modulus);
        } else if (rule instanceof Periodic periodic) {
            return sentence(periodic) + where(periodic.index());
        } else if (rule instanceof Recurrence recurrence) {
            return sentence(recurrence, Count.EXACT);
        }
        return text(rule);
    }

    /**
     * Writes a formula and its modulus. In a recurrence, the modulus comes between the equation and the first terms.
     */
    private String sentence(Expression formula, long modulus) {
        String modulo = modulus == Count.EXACT ? "" : " modulo " + modulus;
        if (formula instanceof PolynomialRecurrence recurrence) {
            return RecurrenceNotation.equation(recurrence, nameOf(recurrence.index))
                    + modulo
                    + RecurrenceNotation.firstTerms(recurrence.start, recurrence.firstTerms)
                    + where(recurrence.index);
        } else if (formula instanceof Recurrence recurrence) {
            return RecurrenceNotation.equation(recurrence, nameOf(recurrence.index))
                    + modulo
                    + RecurrenceNotation.firstTerms(recurrence.start, recurrence.firstTerms())
                    + where(recurrence.index);
        }
        return sentence(formula) + modulo;
    }

    /**
     * Returns an equivalent expression in the usual form: operands in order, and {@code a == b} for {@code a - b == 0}.
     */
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
        // Order the operands by their first variable. A constant factor comes first, and any other constant last.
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

    /** Tells whether a reader could not otherwise see where a rule ends, or what its modulus covers. */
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

    /**
     * Tells whether a rule is written with "when". That includes a period of two words, which lists the residues of the
     * rarer word.
     */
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
                            ? RecurrenceNotation.equation(recurrence, "i")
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
        if (!(operand instanceof Expression.Apply inner) || precedence(inner.operator()) == Integer.MAX_VALUE) {
            return text(operand);
        }
        Operator outer = parent.operator();
        boolean chained = inner.operator() == outer
                && (side == 0
                        || outer == Operator.ADD
                        || (outer == Operator.MULTIPLY && chain(inner, outer).noneMatch(Notation::divides))
                        || outer == Operator.XOR
                        || outer == Operator.AND_BITS);
        // Few readers know the precedence of the bitwise operators, or that && binds more tightly than ||.
        boolean isUnfamiliar =
                precedence(inner.operator()) == 3 || precedence(outer) == 3 || precedence(inner.operator()) == 1;
        boolean bare = chained || (!isUnfamiliar && precedence(inner.operator()) >= precedence(outer) + side);
        return bare ? text(operand) : "(" + text(operand) + ")";
    }

    private static boolean divides(Expression expression) {
        return expression instanceof Expression.Apply apply
                && precedence(apply.operator()) == precedence(Operator.DIVIDE);
    }

    private static int precedence(Operator operator) {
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
