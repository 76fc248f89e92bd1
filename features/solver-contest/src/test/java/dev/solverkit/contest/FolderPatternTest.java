package dev.solverkit.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FolderPatternTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {contest}/{id}  | Codeforces - Round 9 (Div. 3) | C2. Sum (Hard)  | Round-9-Div-3/C2
            {contest}/{id}  | AtCoder - ABC 300             | Ex - Fibonacci  | ABC-300/Ex
            {contest}/{id}  | Baekjoon                      | 두 수 비교하기   | Baekjoon/두-수-비교하기
            {contest}/{id}  | Kattis                        | A Café          | Kattis/A-Cafe
            {site}/x_{name} | acmp - Задачи                 | Б. Мой ёж       | acmp/x_Б-Мой-ёж
            {group}/{name}  | Codeforces - Round 9          | A. Sum          | Codeforces-Round-9/A-Sum
            """)
    void namesAreShortAndKeepTheLettersOfAnyScript(String pattern, String group, String name, String path) {
        PostedProblem problem = new PostedProblem(group, name, List.of(), new ObjectMapper().createObjectNode());

        assertThat(String.join("/", new FolderPattern(pattern).namesFor(problem)))
                .isEqualTo(path);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../{id}", "/{id}", "{title}", "{id", "a//{id}"})
    void aPatternStaysInsideTheFolderAndHasOnlyKnownFields(String pattern) {
        assertThatThrownBy(() -> new FolderPattern(pattern)).hasMessageStartingWith("--folders must be like");
    }
}
