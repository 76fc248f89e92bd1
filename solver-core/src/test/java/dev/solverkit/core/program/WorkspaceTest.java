package dev.solverkit.core.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Workshop;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.problem.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WorkspaceTest extends Workshop {
    @Test
    void aStandInHasTheUsersFilesButNoTestDataAndForgetsEachRun() throws IOException {
        Path notes = write("home/notes", "mine");
        Path answer = write("home/data/01.a", "3");
        write("home/data/helper.py", "");
        write("home/input.txt", "");
        write("home/named.out", "named");
        write("lib/shared", "shared");
        Files.createSymbolicLink(folder.resolve("home/alias"), answer);
        Files.createSymbolicLink(folder.resolve("home/aliases"), answer.getParent());
        Mirror mirror = Mirror.of(folder.resolve("home"), Set.of(answer.toRealPath()), "cat named.out");

        try (Scratch scratch = new Scratch();
                Workspace workspace = new Workspace(scratch.newFolder(), mirror)) {
            Path start = workspace.reset();
            assertThat(start.toFile().list()).containsExactlyInAnyOrder("notes", "data", "named.out");
            assertThat(start.resolve("data").toFile().list()).containsExactly("helper.py");
            assertThat(start.resolve("../lib/shared")).hasContent("shared");

            for (String file : List.of("notes", "data/01.a", "new", "../new")) {
                Files.writeString(start.resolve(file), "lost");
                assertThat(workspace.newFiles()).isEqualTo(file.equals("new") ? List.of("new") : List.of());
                Path again = workspace.reset().resolve(file);
                assertThat(Files.exists(again) ? Files.readString(again) : "gone")
                        .isEqualTo(file.equals("notes") ? "mine" : "gone");
            }
        }

        assertThat(Files.readString(notes) + Files.readString(answer)).isEqualTo("mine3");
    }

    @Test
    void filesAreJudgedAndNoneIsLeftForTheNextCase() throws IOException {
        cases("1", "1", "skip", "1", "2", "3");
        Rules files = Rules.of(Limits.UNSET, new Checking.Unstated(), Optional.of(new FileIo("a.in", "a.out")));

        assertThat(verdicts(judge("sh -c 'grep -q skip a.in || cp a.in a.out; echo 1'", files)))
                .isEqualTo("AC WA WA");
        assertThat(told()).contains("reads a.in, writes a.out", "did not write a.out");
        assertThatThrownBy(() -> new FileIo("../a.in", "")).isInstanceOf(UsageException.class);
    }

    @Test
    void twoEmptyTextsDoNotPassIfTheAnswerWentToAFile() throws IOException {
        cases("1", "");

        assertThat(verdicts(judge("true"))).isEqualTo("AC");
        assertThat(verdicts(judge("sh -c 'echo 1 > add.out'"))).isEqualTo("AC JE");
        assertThat(told()).contains("nothing was checked", "wrote the file add.out");
    }
}
