package dev.solverkit.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MultiTestTest {
    @Test
    void eachAnswerEndsItsLineOnceAndMayCloseItsWriter() {
        StringWriter answers = new StringWriter();

        MultiTest.answer(Input.of("3  10 20 30"), new PrintWriter(answers), (in, out) -> {
            out.print(in.testNumber() + ": " + in.nextInt());
            if (in.testNumber() == 2) {
                out.println();
            }
            out.close();
        });

        assertThat(answers.toString().lines()).containsExactly("1: 10", "2: 20", "3: 30");
    }

    @Test
    void onlyTheLastTestMustReachTheEndOfEachText() {
        Input in = Input.of("2  1 2");
        Input output = Input.of("a b extra");
        List<String> read = new ArrayList<>();
        Runnable test = () -> {
            read.add(in.nextToken() + output.nextToken());
            in.expectEnd();
            output.expectEnd();
        };

        assertThatThrownBy(() -> MultiTest.forEach(in, test, output))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("extra");
        assertThat(read).containsExactly("1a", "2b");
    }
}
