package dev.solverkit.inputs.ctd;

import dev.solverkit.inputs.ctd.syntax.CtdBaseVisitor;
import dev.solverkit.inputs.ctd.syntax.CtdParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the expressions and the tests of a script into functions. A test gives a {@link Boolean}. */
final class Expressions extends CtdBaseVisitor<Function<Machine, Object>> {
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:([0-3][0-7]{2}|[0-7]{1,2})|(.))");

    Predicate<Machine> test(CtdParser.TestContext test) {
        Function<Machine, Object> value = visit(test);
        return machine -> (Boolean) value.apply(machine);
    }

    /** Returns what assigns to a variable, or does nothing if a command has none. */
    BiConsumer<Machine, Object> assignment(CtdParser.@Nullable VariableContext variable) {
        if (variable == null) {
            return (machine, value) -> {};
        }
        String name = variable.NAME().getText();
        Function<Machine, List<Object>> indexes = indexes(variable);
        return (machine, value) -> machine.set(name, indexes.apply(machine), value);
    }

    @Override
    public Function<Machine, Object> visitLogical(CtdParser.LogicalContext test) {
        Predicate<Machine> left = test(test.test(0));
        Predicate<Machine> right = test(test.test(1));
        Predicate<Machine> both = test.op.getText().equals("&&") ? left.and(right) : left.or(right);
        return both::test;
    }

    @Override
    public Function<Machine, Object> visitNot(CtdParser.NotContext test) {
        return test(test.test()).negate()::test;
    }

    @Override
    public Function<Machine, Object> visitInnerTest(CtdParser.InnerTestContext test) {
        return visit(test.test());
    }

    @Override
    public Function<Machine, Object> visitComparison(CtdParser.ComparisonContext test) {
        Function<Machine, Object> left = visit(test.expr(0));
        Function<Machine, Object> right = visit(test.expr(1));
        IntPredicate holds = switch (test.op.getText()) {
            case "<" -> order -> order < 0;
            case ">" -> order -> order > 0;
            case "<=" -> order -> order <= 0;
            case ">=" -> order -> order >= 0;
            case "==" -> order -> order == 0;
            default -> order -> order != 0;
        };
        return machine -> holds.test(Arithmetic.compare(left.apply(machine), right.apply(machine)));
    }

    @Override
    public Function<Machine, Object> visitAtEnd(CtdParser.AtEndContext test) {
        return machine -> machine.tape.isAtEnd();
    }

    @Override
    public Function<Machine, Object> visitMatch(CtdParser.MatchContext test) {
        Function<Machine, Object> characters = visit(test.expr());
        return machine -> machine.tape.nextIsOneOf(Arithmetic.string(characters.apply(machine)));
    }

    @Override
    public Function<Machine, Object> visitUnique(CtdParser.UniqueContext test) {
        List<String> names = test.NAME().stream().map(name -> name.getText()).toList();
        return machine -> {
            // As in checktestdata, a repeat rejects the input at once, also under IF or after a negation.
            if (!machine.isUnique(names)) {
                throw CtdFault.ofInput(test.getText() + " does not hold");
            }
            return true;
        };
    }

    @Override
    public Function<Machine, Object> visitInArray(CtdParser.InArrayContext test) {
        Function<Machine, Object> value = visit(test.expr());
        String name = test.NAME().getText();
        return machine -> machine.holds(name, value.apply(machine));
    }

    @Override
    public Function<Machine, Object> visitArithmetic(CtdParser.ArithmeticContext expression) {
        Function<Machine, Object> left = visit(expression.expr(0));
        Function<Machine, Object> right = visit(expression.expr(1));
        char operator = expression.op.getText().charAt(0);
        return machine -> Arithmetic.apply(operator, left.apply(machine), right.apply(machine));
    }

    @Override
    public Function<Machine, Object> visitNegation(CtdParser.NegationContext expression) {
        return visit(expression.expr()).andThen(value -> Arithmetic.apply('-', BigInteger.ZERO, value));
    }

    @Override
    public Function<Machine, Object> visitInnerExpr(CtdParser.InnerExprContext expression) {
        return visit(expression.expr());
    }

    @Override
    public Function<Machine, Object> visitLength(CtdParser.LengthContext expression) {
        return visit(expression.expr())
                .andThen(value -> BigInteger.valueOf(Arithmetic.string(value).length()));
    }

    @Override
    public Function<Machine, Object> visitLookup(CtdParser.LookupContext expression) {
        String name = expression.variable().NAME().getText();
        Function<Machine, List<Object>> indexes = indexes(expression.variable());
        return machine -> machine.get(name, indexes.apply(machine));
    }

    @Override
    public Function<Machine, Object> visitLiteral(CtdParser.LiteralContext literal) {
        String text = literal.getText();
        Object value = literal.STRING() != null
                ? unescaped(text.substring(1, text.length() - 1))
                : literal.INTEGER() != null ? new BigInteger(text) : decimal(literal);
        return machine -> value;
    }

    private Function<Machine, List<Object>> indexes(CtdParser.VariableContext variable) {
        List<Function<Machine, Object>> indexes =
                variable.expr().stream().map(this::visit).toList();
        return indexes.isEmpty()
                ? machine -> List.of()
                : machine -> indexes.stream()
                        .<Object>map(index -> Arithmetic.whole(index.apply(machine)))
                        .toList();
    }

    private static BigDecimal decimal(CtdParser.LiteralContext literal) {
        if (literal.getText().matches(".*[eE][+-]?0*[1-9]\\d{6,}")) {
            throw CtdFault.ofScript("the exponent of " + literal.getText() + " is too large")
                    .at("line " + literal.getStart().getLine() + " of the script");
        }
        return new BigDecimal(literal.getText());
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) != null
                                ? Character.toString(Integer.parseInt(escape.group(1), 8))
                                : switch (escape.group(2)) {
                                    case "n" -> "\n";
                                    case "t" -> "\t";
                                    case "r" -> "\r";
                                    case "b" -> "\b";
                                    case "f" -> "\f";
                                    case "\n" -> "";
                                    case "\"", "\\" -> escape.group(2);
                                    default -> escape.group();
                                }));
    }
}
