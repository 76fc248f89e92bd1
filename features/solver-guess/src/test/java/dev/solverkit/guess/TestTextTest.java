package dev.solverkit.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestTextTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a smaller number              | 9       | 10
            fewer heaps                   | 3 3     | 3 3 3
            a shorter string              | zz      | aaa
            bits count by length          | 111     | 999
            a sign does not matter        | 5       | -6
            """)
    void theEasierTestComesFirst(String reason, String easier, String harder) {
        assertThat(TestText.easiestFirst(List.of(harder, easier, harder))).containsExactly(easier, harder);
    }

    @Test
    void testsOfOneHeightAreSplitAndOthersAreTakenOnlyWhenAlone() {
        assertThat(TestText.singleTests(List.of("2\n1\n9\n1\n5\n"))).containsExactly("1\n5\n", "1\n9\n");
        assertThat(TestText.singleTests(List.of("2\n1\n9\n2\n5\n6\n", "1\n1\n7\n")))
                .containsExactly("1\n7\n");
    }
}
