package dev.solverkit.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.Verdict;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinksTest {
    @TempDir
    Path top;

    private Path contest;
    private Path folder;

    @BeforeEach
    void write() throws IOException {
        contest = Files.createDirectories(top.resolve("repository/contest"));
        folder = new Draft(contest)
                .with("problem.yaml", "limits: {time_limit: 5}")
                .cases("secret/1 1 1")
                .with("submissions/accepted/own.sh", "cat")
                .folder();
    }

    private void link(String name, String target, String text) throws IOException {
        Files.createDirectories(top.resolve(target).getParent());
        Files.writeString(top.resolve(target), text);
        Files.createSymbolicLink(folder.resolve(name), top.resolve(target));
    }

    @ParameterizedTest
    @CsvSource({
        "repository/.git, repository/shared/cat.sh, true",
        "repository/contest/contest.yaml, repository/contest/cat.sh, true",
        "repository/contest/contest.yaml, repository/cat.sh, false",
        "repository/.git, cat.sh, false",
        "repository/.git, repository/.private/cat.sh, false",
        "repository/contest/notes.txt, repository/contest/cat.sh, false"
    })
    void aLinkIsFollowedOnlyWithinTheContestOrTheRepository(String marker, String target, boolean isFollowed)
            throws IOException {
        Files.createFile(top.resolve(marker));
        link("submissions/accepted/linked.sh", target, "cat");

        AuditReport report = Draft.audit(folder);

        assertThat(Draft.row(report, "own.sh").verdict()).contains(Verdict.AC);
        assertThat(Draft.row(report, "linked.sh").verdict().isPresent()).isEqualTo(isFollowed);
        assertThat(report.passed()).isEqualTo(isFollowed);
        assertThat(Draft.warnings(report))
                .anyMatch(warning -> warning.contains(isFollowed ? "the package does not stand alone" : "not followed")
                        && warning.endsWith("submissions/accepted/linked.sh"));
    }

    @Test
    void nothingOfAFileOrAFolderOutsideIsShown() throws IOException {
        link("data/secret/2.in", "home/diary.in", "private words\n");
        link("data/secret/2.ans", "home/diary.ans", "private words\n");
        Files.createSymbolicLink(folder.resolve("data/secret/more"), top.resolve("home"));

        AuditReport report = Draft.audit(folder);

        assertThat(report.toString()).doesNotContain("private words", "diary");
        assertThat(Draft.faults(report)).hasSize(2).allMatch(fault -> fault.contains("is a link that leads out"));
        assertThat(Draft.row(report, "own.sh").results()).hasSize(1);
    }

    @Test
    void aTestThatIsALinkToAPrivateFileIsUnreadableWithoutAnAuditToo() throws IOException {
        link("data/secret/2.in", "home/diary.in", "private words\n");
        link("data/secret/2.ans", "home/diary.ans", "private words\n");

        assertThat(new Draft(contest).pairs(folder)).containsExactly("1 > 1", "JE");
    }

    @ParameterizedTest
    @CsvSource({
        "input_validators, SKIPPED",
        "submissions/wrong_answer, SKIPPED",
        "output_validator, UNREADABLE",
        "include, UNREADABLE"
    })
    void aFolderOfProgramsThatIsNotFollowedIsNoPass(String name, Finding.Kind kind) throws IOException {
        Files.writeString(Files.createDirectory(top.resolve("elsewhere")).resolve("a.sh"), "exit 42");
        Files.createSymbolicLink(folder.resolve(name), top.resolve("elsewhere"));

        assertThat(Draft.audit(folder).has(kind)).isTrue();
    }

    @Test
    void aHiddenFileOfThePackageItselfIsNotShown() throws IOException {
        link("data/secret/2.in", top.relativize(folder.resolve(".git/config")).toString(), "private words\n");

        assertThat(Draft.audit(folder).toString())
                .doesNotContain("private words")
                .contains("to a hidden file");
    }
}
