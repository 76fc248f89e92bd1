package dev.solverkit.patterns.rule;

import java.util.EnumSet;
import java.util.List;

/**
 * The operators of expressions. Arithmetic is Java's, except that a result which overflows is {@link #UNDEFINED}. The
 * order and the costs reflect what people prefer: of two equivalent expressions, the search keeps the cheaper, and then
 * the one with the earlier operator.
 */
public enum Operator {
    ADD("+", 2, 1),
    SUBTRACT("-", 2, 1),
    MULTIPLY("*", 2, 1),
    REMAINDER("%", 2, 1),
    DIVIDE("/", 2, 1),
    MIN("min", 2, 1),
    MAX("max", 2, 1),
    XOR("^", 2, 1),
    ABS("abs", 1, 1),
    AND_BITS("&", 2, 2),
    GCD("gcd", 2, 2),
    FLOOR_MOD("floorMod", 2, 2),
    FLOOR_DIV("floorDiv", 2, 2),
    BIT_COUNT("bitCount", 1, 2),
    HIGHEST_BIT("highestBit", 1, 2),
    LOWEST_BIT("lowestBit", 1, 2),
    SQRT("isqrt", 1, 2),
    LOG2("log2", 1, 2),
    TIMES_PHI("timesPhi", 1, 2),

    // The search applies these only to the simplest expressions.
    ODD_PART("oddPart", 1, 2),
    IS_PRIME("isPrime", 1, 2),
    IS_SQUARE("isSquare", 1, 2),
    PRIME_FACTORS("primeFactorCount", 1, 2),
    DISTINCT_PRIMES("distinctPrimeCount", 1, 3),
    DIVISORS("divisorCount", 1, 3),
    // Only a Count can compute these two.
    FACTORIAL("factorial", 1, 1),
    BINOMIAL("binomial", 2, 2),
    // The search does not build expressions of these.
    POWER("**", 2, 0),
    DIVIDE_EXACTLY("/", 2, 1),
    EQUAL("==", 2, 1),
    UNEQUAL("!=", 2, 2),
    AT_MOST("<=", 2, 1),
    AT_LEAST(">=", 2, 1),
    LESS("<", 2, 1),
    AND("&&", 2, 1),
    OR("||", 2, 1),
    IF("?", 3, 2);

    public static final long UNDEFINED = Long.MIN_VALUE;
    public static final List<Operator> SEARCHED = List.copyOf(EnumSet.range(ADD, TIMES_PHI));
    public static final List<Operator> ON_DIVISORS = List.copyOf(EnumSet.range(ODD_PART, DIVISORS));

    /**
     * The operators that are tried on features of arrays. Short arrays give a feature so few values that any other
     * operator would mostly fit by chance.
     */
    public static final List<Operator> PLAIN = List.copyOf(EnumSet.range(ADD, GCD));

    /** A larger number would take too long to factor. */
    private static final long MAX_FACTORED = 1L << 32;

    public final String symbol;
    public final int arity;
    public final int cost;

    Operator(String symbol, int arity, int cost) {
        this.symbol = symbol;
        this.arity = arity;
        this.cost = cost;
    }

    public boolean isCommutative() {
        return this == ADD
                || this == MULTIPLY
                || this == MIN
                || this == MAX
                || this == XOR
                || this == AND_BITS
                || this == GCD;
    }

    /** Tells whether this unary operator returns 1 for yes and 0 for no. */
    boolean isTest() {
        return this == IS_PRIME || this == IS_SQUARE;
    }

    public boolean isComparison() {
        return compareTo(EQUAL) >= 0 && compareTo(LESS) <= 0;
    }

    /** Applies the operator. A unary operator ignores {@code b}. True is 1, and false is 0. */
    public long apply(long a, long b) {
        if (a == UNDEFINED || b == UNDEFINED) {
            return UNDEFINED;
        }
        return switch (this) {
            case ADD -> ((a ^ a + b) & (b ^ a + b)) < 0 ? UNDEFINED : a + b;
            case SUBTRACT -> ((a ^ b) & (a ^ a - b)) < 0 ? UNDEFINED : a - b;
            case MULTIPLY -> Math.multiplyHigh(a, b) != a * b >> 63 ? UNDEFINED : a * b;
            case REMAINDER -> b <= 0 ? UNDEFINED : a % b;
            case DIVIDE -> b <= 0 ? UNDEFINED : a / b;
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case XOR -> a ^ b;
            case AND_BITS -> a & b;
            case ABS -> Math.abs(a);
            default -> applyRare(a, b);
        };
    }

    private long applyRare(long a, long b) {
        return switch (this) {
            case GCD -> gcd(a, b);
            case FLOOR_MOD -> b <= 0 ? UNDEFINED : Math.floorMod(a, b);
            case FLOOR_DIV -> b <= 0 ? UNDEFINED : Math.floorDiv(a, b);
            case BIT_COUNT -> a < 0 ? UNDEFINED : Long.bitCount(a);
            case HIGHEST_BIT -> a < 0 ? UNDEFINED : Long.highestOneBit(a);
            case LOWEST_BIT -> Long.lowestOneBit(a);
            case SQRT -> a < 0 ? UNDEFINED : squareRoot(a);
            case LOG2 -> a <= 0 ? UNDEFINED : Long.SIZE - 1 - Long.numberOfLeadingZeros(a);
            // φ is (1 + √5) / 2.
            case TIMES_PHI -> a < 0 || a > 1 << 30 ? UNDEFINED : (a + squareRoot(5 * a * a)) / 2;
            case ODD_PART -> a <= 0 ? UNDEFINED : a / Long.lowestOneBit(a);
            case IS_SQUARE -> a < 0 ? UNDEFINED : squareRoot(a) * squareRoot(a) == a ? 1 : 0;
            case IS_PRIME ->
                a < 0 || a > MAX_FACTORED
                        ? UNDEFINED
                        : a > 1 && BigMath.exponents(a).sum() == 1 ? 1 : 0;
            case PRIME_FACTORS ->
                a <= 0 || a > MAX_FACTORED ? UNDEFINED : BigMath.exponents(a).sum();
            case DISTINCT_PRIMES ->
                a <= 0 || a > MAX_FACTORED ? UNDEFINED : BigMath.exponents(a).count();
            case DIVISORS ->
                a <= 0 || a > MAX_FACTORED
                        ? UNDEFINED
                        : BigMath.exponents(a).reduce(1, (product, next) -> product * (next + 1));
            case FACTORIAL, BINOMIAL -> UNDEFINED;
            case POWER -> b < 0 || b >= Long.SIZE ? UNDEFINED : b == 0 ? 1 : MULTIPLY.apply(a, applyRare(a, b - 1));
            case DIVIDE_EXACTLY -> b != 0 && a % b == 0 ? a / b : UNDEFINED;
            case EQUAL -> a == b ? 1 : 0;
            case UNEQUAL -> a != b ? 1 : 0;
            case AT_MOST -> a <= b ? 1 : 0;
            case AT_LEAST -> a >= b ? 1 : 0;
            case LESS -> a < b ? 1 : 0;
            default -> throw new IllegalStateException(this + " does not take all its operands");
        };
    }

    public static long gcd(long a, long b) {
        return b == 0 ? Math.abs(a) : gcd(b, a % b);
    }

    private static long squareRoot(long a) {
        long root = (long) Math.sqrt((double) a);
        // The estimate is never too small, and at most one too large.
        return root * root - a > 0 ? root - 1 : root;
    }
}
