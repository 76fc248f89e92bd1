package dev.solverkit.inputs.bounds;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** One thing that a user states about the legal inputs. */
public sealed interface Claim {
    String text(IntFunction<String> names);

    enum Relation {
        AT_MOST("<="),
        BELOW("<"),
        NOT_EQUAL("!=");

        private final String sign;

        Relation(String sign) {
            this.sign = sign;
        }

        public boolean holds(BigDecimal left, BigDecimal right) {
            int order = left.compareTo(right);
            return this == NOT_EQUAL ? order != 0 : order < 0 || (order == 0 && this == AT_MOST);
        }
    }

    /** Two formulas in a relation. An equation is two comparisons. */
    record Comparison(Formula left, Relation relation, Formula right) implements Claim {
        public Set<Integer> fields() {
            return Stream.concat(left.fields().stream(), right.fields().stream())
                    .collect(toSet());
        }

        /** Returns the comparison with its sides exchanged, which is the other half of an equation. */
        public Comparison mirrored() {
            return new Comparison(/* left= */ right, relation, /* right= */ left);
        }

        public boolean hasTotal() {
            return left.hasTotal() || right.hasTotal();
        }

        @Override
        public String text(IntFunction<String> names) {
            return left.text(names) + " " + relation.sign + " " + right.text(names);
        }
    }

    /** A comparison such as {@code b < a[i + 1]}. It holds at each position i for which its elements exist. */
    record AtEachPosition(Comparison comparison) implements Claim {
        @Override
        public String text(IntFunction<String> names) {
            return comparison.text(names);
        }
    }

    /** Each string of a field has a text at some place, or must not have the text there. */
    record OnText(int field, Place place, String text, boolean mustMatch) implements Claim {
        public enum Place {
            START("starts with", String::startsWith),
            END("ends with", String::endsWith),
            ANYWHERE("contains", String::contains),
            WHOLE("equals", String::equals);

            final String verb;

            @SuppressWarnings("ImmutableEnumChecker") // A reference to a method has no state.
            private final BiPredicate<String, String> test;

            Place(String verb, BiPredicate<String, String> test) {
                this.verb = verb;
                this.test = test;
            }
        }

        public boolean allows(String string) {
            return place.test.test(string, text) == mustMatch;
        }

        @Override
        public String text(IntFunction<String> names) {
            return names.apply(field) + (mustMatch ? " " : " never ") + place.verb + " \"" + text + "\"";
        }
    }

    record DifferentStrings(int first, int second) implements Claim {
        @Override
        public String text(IntFunction<String> names) {
            return names.apply(first) + " != " + names.apply(second);
        }
    }

    /** A claim on each single value of a field of whole numbers. */
    sealed interface OnValue extends Claim {
        int field();

        boolean allows(long value);

        /** Returns the claim as a condition in Python. */
        String python(String name);
    }

    /** Each value is even, odd, or divisible by a small number. */
    record Remainder(int field, int divisor, int remainder) implements OnValue {
        @Override
        public boolean allows(long value) {
            return Math.floorMod(value, divisor) == remainder;
        }

        @Override
        public String python(String name) {
            return name + " % " + divisor + " == " + remainder;
        }

        @Override
        public String text(IntFunction<String> names) {
            return names.apply(field) + (divisor != 2 ? " divisible by " + divisor : remainder == 0 ? " even" : " odd");
        }
    }

    record Prime(int field) implements OnValue {
        @Override
        public boolean allows(long value) {
            return value > 1 && BigInteger.valueOf(value).isProbablePrime(64);
        }

        @Override
        public String python(String name) {
            return "(" + name + " > 1 and all(" + name + " % factor for factor in range(2, int(" + name
                    + " ** 0.5) + 1)))";
        }

        @Override
        public String text(IntFunction<String> names) {
            return names.apply(field) + " prime";
        }
    }

    /** A claim on the pairs that the first two values of some rows form. All but distinct pairs are the edges of a graph. */
    record Pairs(int first, int second, Kind kind) implements Claim {
        public enum Kind {
            DISTINCT,
            SIMPLE,
            CONNECTED,
            TREE
        }

        @Override
        public String text(IntFunction<String> names) {
            return "(" + names.apply(first) + ", " + names.apply(second) + ") "
                    + kind.name().toLowerCase(Locale.ROOT);
        }
    }

    /** The values of an array are all different. */
    record Distinct(int field) implements Claim {
        @Override
        public String text(IntFunction<String> names) {
            return names.apply(field) + " distinct";
        }
    }

    /** The values of an array never fall, or never rise. */
    record Sorted(int field, boolean isAscending) implements Claim {
        @Override
        public String text(IntFunction<String> names) {
            return names.apply(field) + (isAscending ? " sorted" : " sorted downwards");
        }
    }
}
