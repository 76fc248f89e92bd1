package dev.solverkit.inputs.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** The arithmetic of a script. A value is a {@link BigInteger}, a {@link BigDecimal} or a string. */
final class Arithmetic {
    private static final MathContext PRECISION = new MathContext(200);

    /** A number of this many bits takes 2 MB, and is far above any bound of a real problem. */
    private static final long MAX_BITS = 1 << 24;

    private Arithmetic() {}

    static BigInteger whole(Object value) {
        if (value instanceof BigInteger whole) {
            return whole;
        }
        throw CtdFault.ofScript("a whole number is needed, but there is " + value);
    }

    /** Returns a value as a count from 0 to {@code most}, or throws a {@link CtdFault}. */
    static long count(Object value, long most) {
        BigInteger count = whole(value);
        if (count.signum() < 0 || count.compareTo(BigInteger.valueOf(most)) > 0) {
            throw CtdFault.ofScript("a number from 0 to " + most + " is needed, but there is " + value);
        }
        return count.longValue();
    }

    static BigDecimal decimal(Object value) {
        if (value instanceof String) {
            throw CtdFault.ofScript("a number is needed, but there is the string \"" + value + "\"");
        }
        return value instanceof BigDecimal decimal ? decimal : new BigDecimal(whole(value));
    }

    static String string(Object value) {
        if (value instanceof String string) {
            return string;
        }
        throw CtdFault.ofScript("a string is needed, but there is " + value);
    }

    /** Returns a hash key for a value. Keys are equal exactly if the values are, so 2 and 2.0 share one. */
    static Object key(Object value) {
        if (value instanceof BigDecimal decimal) {
            BigDecimal plain = decimal.stripTrailingZeros();
            return plain.scale() <= 0 && plain.scale() > -1000 ? plain.toBigInteger() : plain;
        }
        return value;
    }

    static int compare(Object left, Object right) {
        if (left instanceof BigInteger one && right instanceof BigInteger other) {
            return one.compareTo(other);
        }
        return left instanceof String one
                ? one.compareTo(string(right))
                : decimal(left).compareTo(decimal(right));
    }

    static Object apply(char operator, Object left, Object right) {
        try {
            if (operator == '^') {
                return power(left, (int) count(right, MAX_BITS));
            } else if (operator == '%' || (left instanceof BigInteger && right instanceof BigInteger)) {
                return apply(operator, whole(left), whole(right));
            }
            return switch (operator) {
                case '+' -> decimal(left).add(decimal(right), PRECISION);
                case '-' -> decimal(left).subtract(decimal(right), PRECISION);
                case '*' -> decimal(left).multiply(decimal(right), PRECISION);
                default -> decimal(left).divide(decimal(right), PRECISION);
            };
        } catch (ArithmeticException e) {
            throw CtdFault.ofScript("a number is divided by zero, or gets too large");
        }
    }

    private static BigInteger apply(char operator, BigInteger left, BigInteger right) {
        requireRoom((long) left.bitLength() + right.bitLength());
        return switch (operator) {
            case '+' -> left.add(right);
            case '-' -> left.subtract(right);
            case '*' -> left.multiply(right);
            case '/' -> left.divide(right);
            default -> left.remainder(right);
        };
    }

    private static Object power(Object base, int exponent) {
        if (base instanceof BigInteger whole) {
            requireRoom((whole.bitLength() - 1L) * exponent);
            return whole.pow(exponent);
        }
        return decimal(base).pow(exponent, PRECISION);
    }

    private static void requireRoom(long bits) {
        if (bits > MAX_BITS) {
            throw new ArithmeticException();
        }
    }
}
