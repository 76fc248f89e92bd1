package dev.solverkit.inputs.bounds;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.Set;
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

        public boolean hasTotal() {
            return left.hasTotal() || right.hasTotal();
        }

        @Override
        public String text(IntFunction<String> names) {
            return left.text(names) + " " + relation.sign + " " + right.text(names);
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
