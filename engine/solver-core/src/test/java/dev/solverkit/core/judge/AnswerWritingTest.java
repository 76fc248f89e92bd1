package dev.solverkit.core.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import dev.solverkit.core.KitFixture;
import dev.solverkit.core.NoVerdictException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An answer is saved only if nothing contradicts the reference. */
class AnswerWritingTest extends KitFixture {
    @BeforeEach
    void writeAProblemThatEchoes() throws IOException {
        script("right", "cat");
        script("wrong", "echo 1");
        write("tests/1.in", "7\n");
        write("tests/2.in", "2\n");
        write("tests/2.out", "2\n");
    }

    @Test
    void aReferenceThatFailsAnyTestSavesNoAnswer() {
        for (Job job :
                List.of(job("right"), job("right").cases("1"), job("right").failFast())) {
            assertThatThrownBy(() -> kit().test(job.reference(file("wrong")).writeAnswers()))
                    .isInstanceOf(NoVerdictException.class)
                    .hasMessageContainingAll("no answer was saved", "wrong gets WA on 2");
        }
        assertThat(file("tests/1.out")).doesNotExist();
    }

    @Test
    void aRightReferenceSavesItsAnswersThoughTheSolutionFails() throws IOException {
        assertThat(kit().test(job("wrong")
                                .reference(file("right"))
                                .writeAnswers()
                                .failFast())
                        .passed())
                .isFalse();

        assertThat(file("tests/1.out")).hasContent("7");
    }

    @Test
    void aSearchSavesNoAnswerOfAReferenceThatFailsATest() {
        assertThatThrownBy(
                        () -> kit().stress(job("right").reference(file("wrong")).save(file("tests"))))
                .hasMessageContaining("wrong gets WA on 2");
    }

    @Test
    void anInputWithNoAnswerIsAnsweredRunUncheckedOrAJudgingError() throws IOException {
        assertThat(verdicts(kit().test(job("wrong").reference(file("right"))))).isEqualTo("WA WA");
        assertThat(verdicts(kit().test(job("right").reference("false")))).isEqualTo("JE AC");
        assertThat(verdicts(kit().test(job("right").allowMissingAnswers()))).isEqualTo("UNCHECKED AC");
        assertThat(verdicts(kit().test(job("right")))).isEqualTo("JE AC");
        assertThat(file("tests/1.out")).doesNotExist();
    }
}
