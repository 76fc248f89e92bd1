package dev.solverkit.inputs.shrink;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TextShrinkerTest {
    @ParameterizedTest
    @MethodSource("dev.solverkit.inputs.shrink.Bug#all")
    void atLeast19Of20SeedsReachTheMinimum(Bug bug) throws IOException {
        List<String> results = new ArrayList<>();
        for (int seed = 1; seed <= 20; seed++) {
            ShrinkFixture lab = ShrinkFixture.failing(bug::isLegal, bug::failsOn);
            results.add(lab.shrinkText(
                    ShrinkFixture.firstFailure(bug.generator(), bug::failsOn, seed)
                            .input(),
                    true));
        }
        assertThat(results).filteredOn(result -> !result.equals(bug.minimum())).hasSizeLessThan(2);
    }

    @Test
    void aNeedleIsFoundAlthoughTheReferenceCannotAnswerTheHaystack() throws IOException {
        Bug bug = Bug.all().get(0);
        String input = IntStream.range(0, 20_000)
                .mapToObj(i -> i == 12_345 ? "999 -999" : "" + i % 200)
                .collect(joining(" ", "20001\n", "\n"));
        ShrinkFixture lab = new ShrinkFixture(
                bug::isLegal,
                text -> text.length() > 2000
                        ? CandidateJudge.Answer.UNKNOWN
                        : bug.failsOn(text) ? CandidateJudge.Answer.FAILS : CandidateJudge.Answer.PASSES);

        assertThat(lab.shrinkText(input, false)).isEqualTo(bug.minimum());
        assertThat(lab.tried).filteredOn(text -> text.length() > 2000).hasSizeLessThan(2);
    }

    @Test
    void aValueThatIsTooLargeForTheReferenceIsLoweredFirst() throws IOException {
        ShrinkFixture lab = new ShrinkFixture(text -> text.matches("[1-9]\\d*\n"), text -> {
            long n = Long.parseLong(text.strip());
            return n > 1000
                    ? CandidateJudge.Answer.UNKNOWN
                    : n % 37 == 0 ? CandidateJudge.Answer.FAILS : CandidateJudge.Answer.PASSES;
        });

        assertThat(lab.shrinkText("37000000000000\n", false)).isEqualTo("37");
    }

    @Test
    void smallValuesAreMergedSoThatFewerMakeTheSum() throws IOException {
        Bug overflow = Bug.all().get(1);

        assertThat(ShrinkFixture.failing(overflow::isLegal, overflow::failsOn)
                        .shrinkText("5\n1 1 1 999999 999999\n", true))
                .isEqualTo(overflow.minimum());
    }

    @Test
    void equalValuesThatLieTooFarApartForTheReferenceAreBroughtTogether() throws IOException {
        String input =
                IntStream.range(0, 2000).mapToObj(i -> "" + (1000 + i % 1999)).collect(joining(" ", "2000\n", "\n"));
        ShrinkFixture lab = new ShrinkFixture(Bug.all().get(1)::isLegal, text -> {
            List<String> values = Stream.of(text.strip().split("\\s+")).skip(1).toList();
            return values.size() > 200
                    ? CandidateJudge.Answer.UNKNOWN
                    : Set.copyOf(values).size() < values.size()
                            ? CandidateJudge.Answer.FAILS
                            : CandidateJudge.Answer.PASSES;
        });

        assertThat(lab.shrinkText(input, false)).matches("2[/ ]0 0");
    }

    @Test
    void oneOfManyTestsIsKept() throws IOException {
        String input =
                IntStream.range(0, 500).mapToObj(i -> "3\n1 " + i + " 2\n").collect(joining("", "500\n", ""));
        Predicate<String> legal = text -> {
            List<String> lines = text.lines().toList();
            return lines.size() > 1
                    && lines.get(0).equals("" + lines.size() / 2)
                    && lines.size() % 2 == 1
                    && IntStream.range(0, lines.size() / 2)
                            .allMatch(t -> lines.get(2 * t + 2).matches("\\d+( \\d+)*")
                                    && lines.get(2 * t + 1)
                                            .equals("" + lines.get(2 * t + 2).split(" ").length));
        };

        assertThat(ShrinkFixture.failing(legal, text -> text.matches("(?s).+\\b321\\b.*"))
                        .shrinkText(input, true))
                .isEqualTo("1/1/321");
    }
}
