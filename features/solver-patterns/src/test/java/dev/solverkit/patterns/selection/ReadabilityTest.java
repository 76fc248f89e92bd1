package dev.solverkit.patterns.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadabilityTest {
    /** A and B run from 0 to 20. Any other letter stands for a feature of an array. */
    private static final Dataset DATA = Dataset.ofTable(
            LongStream.range(0, 21 * 21)
                    .mapToObj(cell -> new long[] {cell / 21, cell % 21})
                    .toList(),
            LongStream.range(0, 21 * 21).mapToObj(String::valueOf).toList());

    /** The rules are in prefix notation, and are ranked at equal cost. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            equal heaps, not a difference of 0     | EQUAL A B                   | EQUAL SUBTRACT A B 0
            a difference, not an xor of 0          | EQUAL SUBTRACT A B 0        | EQUAL XOR A B 0
            a small heap, not a quotient of 0      | LESS A B                    | EQUAL DIVIDE A B 0
            an equation before an inequality       | EQUAL A B                   | AT_MOST A B
            no division of a negative number       | DIVIDE ADD A B 2            | DIVIDE SUBTRACT A B 2
            a residue of 2, not a shifted one of 0 | EQUAL REMAINDER A 3 2       | EQUAL REMAINDER ADD A 1 3 0
            a sum by 3, not by another feature     | REMAINDER F 3               | REMAINDER 3 F
            no remainder of a clamped value        | REMAINDER MIN A B 3         | REMAINDER MIN A 5 3
            a count of divisors with a constant    | EQUAL DIVISORS A 2          | EQUAL DIVISORS A B
            each variable once                     | LESS MULTIPLY A B 9         | LESS MULTIPLY A A 9
            the simpler half of a binomial         | BINOMIAL ADD A B A          | BINOMIAL ADD A B ADD B 1
            the smaller constant                   | ADD A 3                     | ADD A 7
            """)
    void theRuleThatAPersonWouldWriteRanksFirst(String reason, String natural, String obscure) {
        assertThat(rank(natural, List.of())).isLessThan(rank(obscure, List.of()));
    }

    @Test
    void anExceptionCountsMoreBeyondTheTinyInputs() {
        assertThat(rank("ADD A B", List.of(0))).isLessThan(rank("ADD A B", List.of(DATA.tinyCount())));
    }

    private static double rank(String rule, List<Integer> exceptions) {
        return Readability.rank(parse(List.of(rule.split(" ")).iterator()), 0, exceptions, DATA);
    }

    private static Expression parse(Iterator<String> words) {
        String word = words.next();
        if (word.matches("\\d+")) {
            return Expression.of(Long.parseLong(word));
        } else if (word.length() == 1) {
            return word.matches("[AB]") ? new Expression.Variable(word.charAt(0) - 'A') : new Expression.Variable(0, 2);
        }
        Operator operator = Operator.valueOf(word);
        return Expression.of(
                operator,
                Stream.generate(() -> parse(words)).limit(operator.arity).toArray(Expression[]::new));
    }
}
