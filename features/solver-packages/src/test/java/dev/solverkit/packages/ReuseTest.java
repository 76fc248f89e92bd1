package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.SolverKit;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.packages.audit.Audit;
import dev.solverkit.packages.audit.AuditListener;
import dev.solverkit.packages.audit.AuditOptions;
import dev.solverkit.packages.audit.AuditReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReuseTest {
    private static final String CHECKER = "output_validators/check.sh";

    @TempDir
    Path root;

    private Draft draft;

    @BeforeEach
    void write() {
        draft = new Draft(root)
                .with("problem.yaml", "{validation: custom, limits: {time_limit: 5}}")
                .with(CHECKER, "cmp -s - $2 && exit 42; echo differs > $3/judgemessage.txt; exit 43")
                .cases("secret/1 1 1", "secret/2 2 2")
                .with("submissions/accepted/cat.sh", "cat")
                .with("submissions/wrong_answer/one.sh", "echo 1");
    }

    private AuditReport audit(AuditOptions options) throws IOException {
        try (SolverKit kit = SolverKit.configure().cache(root.resolve("cache")).create()) {
            return Audit.with(kit).run(draft.folder(), options, new AuditListener() {});
        }
    }

    private AuditReport audit() throws IOException {
        return audit(AuditOptions.DEFAULT);
    }

    private static AuditOptions options(Duration timeLimit, boolean fresh) {
        return new AuditOptions(
                List.of(), timeLimit, OptionalInt.empty(), fresh, false, Optional.empty(), Optional.empty());
    }

    @Test
    void aSecondRunGivesTheSameResultsUnlessItIsFresh() throws IOException {
        AuditReport first = audit();
        AuditReport second = audit();

        assertThat(List.of(first.reused(), second.reused())).containsExactly(0, 4);
        assertThat(second.submissions())
                .map(AuditReport.Row::results)
                .isEqualTo(first.submissions().stream()
                        .map(AuditReport.Row::results)
                        .toList());
        assertThat(audit(options(Duration.ZERO, true)).reused()).isZero();
        assertThat(audit(options(Duration.ofSeconds(4), false)).reused()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            submissions/accepted/cat.sh | cat -                                                                  | 2
            data/secret/2.in            | 3                                                                      | 2
            data/secret/2.ans           | 3                                                                      | 2
            output_validators/check.sh  | cmp -s $2 - && exit 42; exit 43                                        | 0
            include/bash/data.txt       | included                                                               | 0
            data/secret/testdata.yaml   | output_validator_flags: strict                                         | 0
            problem.yaml                | {validation: custom, limits: {time_limit: 4}}                          | 0
            problem.yaml                | {validation: custom, limits: {time_limit: 5, memory: 100}}             | 0
            problem.yaml                | {validation: custom, limits: {time_limit: 5, output: 1}}               | 0
            problem.yaml                | {validation: custom, limits: {time_limit: 5, validation_time: 9}}      | 0
            problem.yaml                | {validation: custom, limits: {time_limit: 5}, name: Another}           | 4
            """)
    void aChangeIsNoticedByTheResultsThatDependOnIt(String file, String text, int reused) throws IOException {
        audit();
        draft.with(file, text + "\n");

        assertThat(audit().reused()).isEqualTo(reused);
    }

    @Test
    void aChangeOfTheComparisonOrOfAValidatorIsNoticed() throws IOException {
        draft = new Draft(root)
                .with("problem.yaml", "")
                .cases("secret/1 a A")
                .with("submissions/accepted/cat.sh", "cat")
                .with("input_validators/a.sh", "grep -q a && exit 42");
        assertThat(Draft.faults(audit())).isEmpty();

        draft.with("problem.yaml", "validator_flags: case_sensitive")
                .with("input_validators/a.sh", "grep -q b && exit 42");

        assertThat(Draft.faults(audit()))
                .anyMatch(fault -> fault.contains("input is invalid"))
                .anyMatch(fault -> fault.contains("WA on secret/1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            submissions/accepted/cat.sh | cat; : $RANDOM | 2
            output_validators/check.sh  | exit 1         | 0
            """)
    void whatIsUncertainOrAJudgingErrorRunsEachTime(String file, String text, int reused) throws IOException {
        draft.with(file, text);
        audit();

        assertThat(audit().reused()).isEqualTo(reused);
    }

    @Test
    void aDamagedCacheIsMadeAgain() throws IOException {
        audit();
        for (Path file : Folders.list(root.resolve("cache/results"))) {
            Files.writeString(file, "{\"key\": \"cut", StandardOpenOption.APPEND);
        }

        assertThat(audit()).returns(0, AuditReport::reused).returns(true, AuditReport::passed);
        assertThat(audit().reused()).isEqualTo(4);
    }
}
