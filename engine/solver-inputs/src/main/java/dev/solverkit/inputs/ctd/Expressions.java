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

/** Compiles the expressions and the tests of a script into functions. A test's function returns a {@link Boolean}. */
final class Expressions extends CtdBaseVisitor<Function<ScriptState, Object>> {
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:([0-3][0-7]{2}|[0-7]{1,2})|(.))");

    Predicate<ScriptState> test(CtdParser.TestContext test) {
        Function<ScriptState, Object> value = visit(test);
        return state -> (Boolean) value.apply(state);
    }

    /** Returns an action that assigns to the variable, or that does nothing if the command names no variable. */
    BiConsumer<ScriptState, Object> assignment(CtdParser.@Nullable VariableContext variable) {
        if (variable == null) {
            return (state, value) -> {};
        }
        String name = variable.NAME().getText();
        Function<ScriptState, List<Object>> indexes = indexes(variable);
        return (state, value) -> state.set(name, indexes.apply(state), value);
    }

    @Override
    public Function<ScriptState, Object> visitLogical(CtdParser.LogicalContext test) {
        Predicate<ScriptState> left = test(test.test(0));
        Predicate<ScriptState> right = test(test.test(1));
        Predicate<ScriptState> both = test.op.getText().equals("&&") ? left.and(right) : left.or(right);
        return both::test;
    }

    @Override
    public Function<ScriptState, Object> visitNot(CtdParser.NotContext test) {
        return test(test.test()).negate()::test;
    }

    @Override
    public Function<ScriptState, Object> visitInnerTest(CtdParser.InnerTestContext test) {
        return visit(test.test());
    }

    @Override
    public Function<ScriptState, Object> visitComparison(CtdParser.ComparisonContext test) {
        Function<ScriptState, Object> left = visit(test.expr(0));
        Function<ScriptState, Object> right = visit(test.expr(1));
        IntPredicate holds = switch (test.op.getText()) {
            case "<" -> order -> order < 0;
            case ">" -> order -> order > 0;
            case "<=" -> order -> order <= 0;
            case ">=" -> order -> order >= 0;
            case "==" -> order -> order == 0;
            default -> order -> order != 0;
        };
        return state -> holds.test(Arithmetic.compare(left.apply(state), right.apply(state)));
    }

    @Override
    public Function<ScriptState, Object> visitAtEnd(CtdParser.AtEndContext test) {
        return state -> state.input.isAtEnd();
    }

    @Override
    public Function<ScriptState, Object> visitMatch(CtdParser.MatchContext test) {
        Function<ScriptState, Object> characters = visit(test.expr());
        return state -> state.input.nextIsOneOf(Arithmetic.string(characters.apply(state)));
    }

    @Override
    public Function<ScriptState, Object> visitUnique(CtdParser.UniqueContext test) {
        List<String> names = test.NAME().stream().map(name -> name.getText()).toList();
        return state -> {
            // As in checktestdata, a duplicate rejects the input at once, even inside an IF or a negation.
            if (!state.isUnique(names)) {
                throw CtdFault.ofInput(test.getText() + " does not hold");
            }
            return true;
        };
    }

    @Override
    public Function<ScriptState, Object> visitInArray(CtdParser.InArrayContext test) {
        Function<ScriptState, Object> value = visit(test.expr());
        String name = test.NAME().getText();
        return state -> state.holds(name, value.apply(state));
    }

    @Override
    public Function<ScriptState, Object> visitArithmetic(CtdParser.ArithmeticContext expression) {
        Function<ScriptState, Object> left = visit(expression.expr(0));
        Function<ScriptState, Object> right = visit(expression.expr(1));
        char operator = expression.op.getText().charAt(0);
        return state -> Arithmetic.apply(operator, left.apply(state), right.apply(state));
    }

    @Override
    public Function<ScriptState, Object> visitNegation(CtdParser.NegationContext expression) {
        return visit(expression.expr()).andThen(value -> Arithmetic.apply('-', BigInteger.ZERO, value));
    }

    @Override
    public Function<ScriptState, Object> visitInnerExpr(CtdParser.InnerExprContext expression) {
        return visit(expression.expr());
    }

    @Override
    public Function<ScriptState, Object> visitLength(CtdParser.LengthContext expression) {
        return visit(expression.expr())
                .andThen(value -> BigInteger.valueOf(Arithmetic.string(value).length()));
    }

    @Override
    public Function<ScriptState, Object> visitLookup(CtdParser.LookupContext expression) {
        String name = expression.variable().NAME().getText();
        Function<ScriptState, List<Object>> indexes = indexes(expression.variable());
        return state -> state.get(name, indexes.apply(state));
    }

    @Override
    public Function<ScriptState, Object> visitLiteral(CtdParser.LiteralContext literal) {
        String text = literal.getText();
        Object value = literal.STRING() != null
                ? unescaped(text.substring(1, text.length() - 1))
                : literal.INTEGER() != null ? new BigInteger(text) : decimal(literal);
        return state -> value;
    }

    private Function<ScriptState, List<Object>> indexes(CtdParser.VariableContext variable) {
        List<Function<ScriptState, Object>> indexes =
                variable.expr().stream().map(this::visit).toList();
        return indexes.isEmpty()
                ? state -> List.of()
                : state -> indexes.stream()
                        .<Object>map(index -> Arithmetic.whole(index.apply(state)))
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
