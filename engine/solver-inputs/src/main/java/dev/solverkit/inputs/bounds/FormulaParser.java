package dev.solverkit.inputs.bounds;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Map;

/** Reads one side of an inequality, such as {@code n(n - 1) / 2}. */
public final class FormulaParser {
    private final Tokens tokens;
    private final Map<String, Formula.Variable> fields;

    FormulaParser(Tokens tokens, Map<String, Formula.Variable> fields) {
        this.tokens = tokens;
        this.fields = fields;
    }

    /** Throws a {@link BoundsException} if the text is anything but one formula. */
    public static Formula parse(String text, Map<String, Formula.Variable> fields) {
        Tokens tokens = new Tokens(text, fields.keySet());
        Formula formula = new FormulaParser(tokens, fields).sum();
        if (!tokens.peek().isEmpty()) {
            throw tokens.unexpected("the end");
        }
        return formula;
    }

    Formula sum() {
        Formula sum = product();
        while (tokens.peek().matches("[-+]")) {
            sum = operation(tokens.take().equals("+") ? Formula.Operator.PLUS : Formula.Operator.MINUS, sum, product());
        }
        return sum;
    }

    /** A product may have no sign, as in {@code 2n} and {@code n(n - 1)}. */
    private Formula product() {
        Formula product = power();
        while (tokens.peek().matches("[*/%(]") || fields.containsKey(tokens.peek())) {
            Formula.Operator operator = switch (tokens.peek()) {
                case "/" -> Formula.Operator.DIVIDE;
                case "%" -> Formula.Operator.REMAINDER;
                default -> Formula.Operator.TIMES;
            };
            tokens.skip("*", "/", "%");
            product = operation(operator, product, power());
        }
        return product;
    }

    private Formula power() {
        if (tokens.skip("-")) {
            return Formula.negated(power());
        }
        Formula base = operand();
        return tokens.skip("^") ? operation(Formula.Operator.POWER, base, power()) : base;
    }

    Formula operand() {
        String token = tokens.peek();
        if (token.matches("\\d.*")) {
            return new Formula.Constant(new BigDecimal(tokens.take()));
        } else if (fields.containsKey(token)) {
            return variable(token);
        } else if (tokens.skip("(")) {
            return tokens.before(")", sum());
        } else if (tokens.skip("|")) {
            return absolute(tokens.before("|", sum()));
        } else if (tokens.skip("abs", "len")) {
            return absolute(operand());
        } else if (tokens.skip("i")) {
            return new Formula.Position();
        } else if (tokens.skip("sum")) {
            Formula summed = product();
            if (summed.hasTotal() || summed.fields().isEmpty()) {
                throw new BoundsException("a sum has to run over the values of one array, or over the tests");
            }
            return new Formula.Total(summed);
        } else if (token.matches("min|max") && tokens.peek(1).equals("(")) {
            tokens.advance(2);
            Formula extreme = sum();
            while (tokens.skip(",")) {
                extreme = operation(token.equals("min") ? Formula.Operator.MIN : Formula.Operator.MAX, extreme, sum());
            }
            return tokens.before(")", extreme);
        }

        throw token.matches("[a-z].*")
                ? new BoundsException("the input has nothing named " + token)
                : tokens.unexpected("a number or a name");
    }

    /** A bare string beside a sign could mean its length or, for a string of digits, its value. */
    private Formula variable(String name) {
        Formula.Variable variable = fieldNamed(name);
        boolean followsSign = Tokens.SIGNS.contains(tokens.peek(-1));
        tokens.advance(1);
        if (tokens.peek().equals(".") && tokens.peek(1).equals("count")) {
            tokens.advance(2);
            return occurrences(variable);
        }
        Formula value = tokens.skip("_")
                ? new Formula.Element(variable, operand())
                : tokens.skip("[") ? new Formula.Element(variable, tokens.before("]", sum())) : variable;
        if (variable.isLength() && (followsSign || Tokens.SIGNS.contains(tokens.peek()))) {
            throw new BoundsException(name + " is a string, so write |" + name + "| for its length");
        }
        return value;
    }

    /** Reads the brackets of {@code s.count("#")}. */
    private Formula occurrences(Formula.Variable string) {
        tokens.skip("(");
        String letter = tokens.quotedText();
        if (letter.length() != 1) {
            throw new BoundsException("count takes a single letter");
        }
        return tokens.before(")", new Formula.Occurrences(string, letter.charAt(0)));
    }

    Formula.Variable fieldNamed(String name) {
        return requireNonNull(fields.get(name));
    }

    boolean isString(String name) {
        return fields.containsKey(name) && fieldNamed(name).isLength();
    }

    /** The bars around a string stand for its length, which its variable already is. */
    private static Formula absolute(Formula inner) {
        Formula whole = inner instanceof Formula.Element element ? element.array() : inner;
        return whole instanceof Formula.Variable variable && variable.isLength() ? inner : new Formula.Absolute(inner);
    }

    /** Works out an operation on two constants at once. */
    private static Formula operation(Formula.Operator operator, Formula left, Formula right) {
        if (operator == Formula.Operator.POWER
                && right instanceof Formula.Constant exponent
                && exponent.value().stripTrailingZeros().scale() > 0) {
            throw new BoundsException("an exponent has to be a whole number");
        }
        Formula operation = new Formula.Operation(operator, left, right);
        try {
            return operation.fields().isEmpty() && !operation.hasPosition()
                    ? new Formula.Constant(operation.value(none -> BigDecimal.ZERO))
                    : operation;
        } catch (ArithmeticException e) {
            throw new BoundsException("a constant has no value: " + e.getMessage());
        }
    }
}
