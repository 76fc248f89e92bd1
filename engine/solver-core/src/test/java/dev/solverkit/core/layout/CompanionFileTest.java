package dev.solverkit.core.layout;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.FileIo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompanionFileTest {
    @TempDir
    Path root;

    @Test
    void aCompanionFileGivesItsCasesAndLimits() throws IOException {
        String json =
                "\uFEFF{\"timeLimit\": 1000, \"memoryLimit\": 64, \"tests\": [{\"input\": \"1\\r\\n\", \"output\": \"2\"}, {\"input\": \"3\"}]}";
        Path file = Files.writeString(root.resolve("a.json"), json);

        assertThat(new TestData(root).pairs(file)).containsExactly("1 > 2", "3 > none");
        assertThat(TestData.problemAt(file).rules().limits()).isEqualTo(new Limits(1000, 64 << 20, 0));
        Files.writeString(file, json.replace("\"tests\"", "\"interactive\": true, \"tests\""));
        assertThatThrownBy(() -> TestData.problemAt(file)).hasMessageContaining("is interactive");
    }

    @Test
    void aCphFileGivesItsTextsAsJacksonReadsThem() throws IOException {
        Random random = new Random(1);
        List<String> pieces =
                List.of("a", "\u00E9", "\\u00e9", "\\ud83d\\ude00", "\\n", "\\t", "\\\\", "\\\"", "\\/", "u");
        for (int round = 0; round < 200; round++) {
            String text = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining("", "\"<", ">\""));
            Path file = Files.writeString(
                    root.resolve("a.prob"), "{\"tests\": [{\"id\": [1], \"output\": \"\", \"input\": " + text + "}]}");

            assertThat(new TestData(root).pairs(file))
                    .containsExactly(new ObjectMapper().readTree(text).asText() + " > ");
        }
    }

    @Test
    void cphAndAnInputThatIsNamedByAPatternUseTheStandardStreams() throws IOException {
        String json = """
            {"input": {"type": "%s", "fileName": "a.in"}, "output": {"type": "file", "fileName": "a.out"}, "tests": [{"input": ""}]}""";
        Path cph = Files.writeString(root.resolve("a.prob"), json.formatted("file"));
        Path pattern = Files.writeString(root.resolve("a.json"), json.formatted("regex"));

        assertThat(TestData.problemAt(cph).rules().io()).contains(FileIo.STANDARD);
        assertThat(TestData.problemAt(pattern).rules().io()).contains(FileIo.STANDARD);
    }

    @Test
    void aFaultInJsonIsWordedForAPerson() throws IOException {
        Path file = Files.writeString(root.resolve("a.json"), "{\"tests\":\n [oops]}");

        assertThatThrownBy(() -> TestData.problemAt(file))
                .hasMessageMatching(".*a.json, line 2, column \\d+: this is not JSON. Save the problem again");
    }

    @Test
    void itsFileNamesAreKeptAndALimitThatAnOptionCorrectsIsNotChecked() throws IOException {
        Path file = Files.writeString(root.resolve("a.json"), """
            {"memoryLimit": 1, "input": {"type": "file", "fileName": "a.in"}, "output": {"type": "stdout"}, "tests": [{"input": ""}]}""");
        Rules rules = TestData.problemAt(file).rules();
        Rules options = Rules.of(new Limits(0, 64 << 20, 0), new Checking.Unstated(), Optional.empty());

        assertThat(rules.io()).contains(new FileIo("a.in", "stdout"));
        assertThat(options.orElse(rules).limitsInForce().memoryBytes()).isEqualTo(64 << 20);
        assertThatThrownBy(rules::limitsInForce).hasFieldOrPropertyWithValue("remedy", Remedy.OTHER_MEMORY_LIMIT);
    }
}
