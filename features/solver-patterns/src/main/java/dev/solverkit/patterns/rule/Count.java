package dev.solverkit.patterns.rule;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A counting formula: an expression that is evaluated with {@code BigInteger}s, either exactly or modulo a prime. Its
 * sums, products, factorials, binomials and powers may be of any size. Not thread-safe, since it caches factorials.
 */
public final class Count implements Expression {
    /** The modulus that stands for exact arithmetic. */
    public static final long EXACT = 0;

    /** The moduli that are tried by default: none, and the two that contests use. */
    public static final List<Long> MODULI = List.of(EXACT, 1_000_000_007L, 998_244_353L);

    /** The largest argument of an exact factorial, and the largest exact exponent. */
    private static final int MAX_EXACT = 20_000;

    /** A multiple of {@link Residues#STAND_IN} near 2^61. */
    private static final BigInteger CODES = BigInteger.valueOf(Residues.STAND_IN * 1_073_741_789L);

    public final Expression formula;
    public final long modulus;
    private final Residues residues;

    public Count(Expression formula, long modulus) {
        this(formula, modulus, Residues.of(modulus));
    }

    private Count(Expression formula, long modulus, Residues residues) {
        this.formula = formula;
        this.modulus = modulus;
        this.residues = residues;
    }

    /** Returns the modulus that applies to a whole rule, or {@link #EXACT}. */
    public static long modulusOf(Expression rule) {
        return rule instanceof Count count
                ? count.modulus
                : rule instanceof Recurrence recurrence ? recurrence.modulus : EXACT;
    }

    /** Returns a rule reduced by a modulus. The rule must not have a different modulus. */
    public static Expression modulo(Expression rule, long modulus) {
        return modulus == EXACT || modulusOf(rule) == modulus
                ? rule
                : new Count(rule instanceof Count count ? count.formula : rule, modulus);
    }

    /**
     * Maps a number to a long for the search. A number that fits is its own code. Any other gets a code with the same
     * residue modulo {@link Residues#STAND_IN}.
     */
    public static long codeOf(BigInteger number) {
        return fits(number) ? number.longValue() : number.mod(CODES).add(CODES).longValue();
    }

    public static boolean fits(BigInteger number) {
        return number.abs().bitLength() < Long.SIZE;
    }

    /** Returns another formula with the same modulus. The two share their cache of factorials. */
    public Count with(Expression other) {
        return new Count(other, modulus, residues);
    }

    /** Returns the value, or empty if it is undefined or too large. */
    public Optional<BigInteger> valueAt(long[] point) {
        try {
            return Optional.of(valueOf(formula, point));
        } catch (ArithmeticException e) {
            return Optional.empty();
        }
    }

    @Override
    public long at(long[] point) {
        return valueAt(point).map(Count::codeOf).orElse(Operator.UNDEFINED);
    }

    @Override
    public int cost() {
        return formula.cost() + (modulus == EXACT ? 1 : 2);
    }

    private BigInteger valueOf(Expression part, long[] point) {
        BigInteger value;
        if (part instanceof Count inner) {
            value = inner.modulus == EXACT ? valueOf(inner.formula, point) : inner.valueOf(inner.formula, point);
        } else if (part instanceof Recurrence recurrence) {
            value = recurrence.term(longValue(recurrence.index, point));
        } else if (part instanceof PolynomialRecurrence recurrence) {
            value = recurrence.term(longValue(recurrence.index, point), modulus);
        } else {
            value = part instanceof Apply apply ? valueOf(apply, point) : BigInteger.valueOf(longValue(part, point));
        }
        return modulus == EXACT ? value : value.mod(BigInteger.valueOf(modulus));
    }

    private BigInteger valueOf(Apply apply, long[] point) {
        Expression first = apply.operand(0);
        Expression last = apply.operand(apply.operands().size() - 1);
        return switch (apply.operator()) {
            case ADD -> valueOf(first, point).add(valueOf(last, point));
            case SUBTRACT -> valueOf(first, point).subtract(valueOf(last, point));
            case MULTIPLY -> valueOf(first, point).multiply(valueOf(last, point));
            case DIVIDE_EXACTLY -> divide(valueOf(first, point), valueOf(last, point), modulus);
            case DIVIDE, REMAINDER ->
                new Count(first, EXACT)
                        .valueOf(first, point)
                        .divideAndRemainder(BigInteger.valueOf(within(longValue(last, point), Long.MAX_VALUE)))[
                        apply.operator() == Operator.DIVIDE ? 0 : 1];
            case POWER ->
                modulus == EXACT
                        ? valueOf(first, point).pow((int) within(longValue(last, point), MAX_EXACT))
                        : BigMath.powerModulo(
                                valueOf(first, point), BigInteger.valueOf(longValue(last, point)), modulus);
            case FACTORIAL -> factorial(longValue(first, point));
            case BINOMIAL -> binomial(longValue(first, point), longValue(last, point));
            case IF -> valueOf(longValue(first, point) != 0 ? apply.operand(1) : last, point);
            default -> BigInteger.valueOf(longValue(apply, point));
        };
    }

    /**
     * Divides modulo a prime, or exactly. An exact division throws {@link ArithmeticException} if it leaves a
     * remainder.
     */
    static BigInteger divide(BigInteger numerator, BigInteger denominator, long modulus) {
        if (modulus != EXACT) {
            return numerator
                    .multiply(denominator.modInverse(BigInteger.valueOf(modulus)))
                    .mod(BigInteger.valueOf(modulus));
        }
        return BigMath.divideExactly(numerator, denominator);
    }

    private BigInteger binomial(long n, long k) {
        if (k < 0 || k > n) {
            return BigInteger.ZERO;
        } else if (modulus != EXACT) {
            return divide(factorial(n), factorial(k).multiply(factorial(n - k)), modulus);
        }
        long fewer = within(Math.min(k, n - k), MAX_EXACT);
        return BigMath.binomial(BigInteger.valueOf(n), BigInteger.valueOf(fewer));
    }

    private BigInteger factorial(long n) {
        return modulus == EXACT
                ? BigMath.factorial(BigInteger.valueOf(within(n, MAX_EXACT)))
                : BigInteger.valueOf(residues.factorial((int) within(n, Residues.MAX_FACTORIAL)));
    }

    private static long longValue(Expression part, long[] point) {
        long value = part.at(point);
        if (value == Operator.UNDEFINED) {
            throw new ArithmeticException("the value is undefined");
        }
        return value;
    }

    static long within(long value, long most) {
        if (value < 0 || value > most) {
            throw new ArithmeticException("the value is negative or too large");
        }
        return value;
    }
}
