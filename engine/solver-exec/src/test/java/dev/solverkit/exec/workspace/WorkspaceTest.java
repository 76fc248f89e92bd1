package dev.solverkit.exec.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.ProgramFixture;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Access;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorkspaceTest extends ProgramFixture {
    /** Modules are sought up to six folders above a program. Others' files in the temporary folder must lie further off. */
    @BeforeEach
    void goDeeperThanTheSearch() throws IOException {
        folder = Files.createDirectories(folder.resolve("d1/d2/d3/d4/d5/d6"));
    }

    @Test
    void theCopyHasTheUsersFilesButNoTestDataAndForgetsEachRun() throws IOException {
        Path notes = write("home/notes", "mine");
        Path answer = write("home/data/01.a", "3");
        write("home/data/helper.py", "");
        write("lib/unnamed", "");
        write("home/input.txt", "");
        write("home/named.out", "named");
        write("lib/shared", "shared");
        Files.createSymbolicLink(folder.resolve("home/alias"), answer);
        Files.createSymbolicLink(folder.resolve("home/aliases"), answer.getParent());
        try (Scratch scratch = new Scratch();
                Workspace workspace =
                        workspace("cat named.out data/01.a ../lib/shared", Set.of(answer.toRealPath()), scratch)) {
            Path start = workspace.reset();
            assertThat(start.toFile().list()).containsExactlyInAnyOrder("notes", "data", "aliases", "named.out");
            assertThat(start.resolve("data").toFile().list()).containsExactly("helper.py");
            assertThat(start.resolve("../lib/shared")).hasContent("shared");
            try (Stream<Path> all = Files.walk(scratch.root())) {
                assertThat(all)
                        .noneMatch(Files::isSymbolicLink)
                        .noneMatch(file -> file.endsWith("unnamed") || file.endsWith("01.a"));
            }

            for (String file : List.of("notes", "data/01.a", "new", "../new", "../lib/shared")) {
                Files.writeString(start.resolve(file), "lost");
                assertThat(workspace.newFiles()).isEqualTo(file.equals("new") ? List.of("new") : List.of());
                Path again = workspace.reset().resolve(file);
                assertThat(Files.exists(again) ? Files.readString(again) : "gone")
                        .isEqualTo(file.equals("notes") ? "mine" : file.endsWith("shared") ? "shared" : "gone");
            }
        }

        assertThat(Files.readString(notes) + Files.readString(answer)).isEqualTo("mine3");
    }

    @Test
    void ofACrowdedFolderOnlyWhatIsNamedIsCopied() throws IOException {
        for (int file = 0; file < 1100; file++) {
            write("home/crowd" + file + ".py", "");
        }
        write("home/run.sh", "python3 -m sol");
        write("home/sol.py", "import crowd7");

        try (Scratch scratch = new Scratch();
                Workspace workspace = workspace("sh run.sh", Set.of(), scratch)) {
            assertThat(workspace.reset().toFile().list()).containsExactlyInAnyOrder("run.sh", "sol.py", "crowd7.py");
            assertThat(workspace.advice("No such file").orElseThrow()).contains("lacks some nearby files");
        }
    }

    @Test
    void whatIsAllowedIsTheUsersOwnAndIsNeverCleared() throws IOException {
        Path old = write("home/kept/old", "old");
        platform = platform.allowing(List.of(folder + "/home/kept", folder + "/home/log", folder + "/home/made/"));

        try (Scratch scratch = new Scratch();
                Workspace workspace = workspace("cat kept/old", Set.of(), scratch)) {
            for (String file : List.of("kept/new", "log", "made/new", "dropped")) {
                Files.writeString(workspace.reset().resolve(file), "new");
            }
            workspace.reset();
        }
        assertThat(old).hasContent("old");
        assertThat(List.of("kept/new", "log", "made/new"))
                .allSatisfy(file -> assertThat(folder.resolve("home/" + file)).hasContent("new"));
        assertThat(folder.resolve("home/dropped")).doesNotExist();
    }

    @Test
    void whatIsSavedByRenamingOrThroughALinkOfTheUsersIsKept() throws IOException {
        Path state = write("home/state", "old");
        Path far = write("far/log", "old");
        Files.createSymbolicLink(folder.resolve("home/log"), far);
        platform = platform.allowing(List.of(state.toString(), folder + "/home/log"));

        try (Scratch scratch = new Scratch();
                Workspace workspace = workspace("true", Set.of(), scratch)) {
            Path start = workspace.reset();
            Files.move(
                    Files.writeString(start.resolve("draft"), "new"),
                    start.resolve("state"),
                    StandardCopyOption.REPLACE_EXISTING);
            Files.writeString(start.resolve("log"), "new");
        }
        assertThat(Files.readString(state) + Files.readString(far)).isEqualTo("newnew");
    }

    @Test
    void anAllowedFolderIsRunInButNeverHoldsTheFilesOfACase() throws IOException {
        needs("python3");
        Path own = write("sol/input.txt", "mine");
        write("sol/main.py", "open('kept', 'w'); open('output.txt', 'w').write(open('input.txt').read())");
        cases("7", "7");
        platform = platform.allowing(List.of(folder + "/sol"));
        io = new FileIo("input.txt", "output.txt");

        assertThat(judge("sol")).as(this::diagnostics).isEqualTo("AC");
        assertThat(folder.resolve("sol").toFile().list()).containsExactlyInAnyOrder("input.txt", "main.py");
        io = FileIo.STANDARD;
        judge("sol");
        assertThat(folder.resolve("sol/kept")).exists();
        assertThat(own).hasContent("mine");
    }

    @Test
    void nothingIsMadeOrDeletedThroughALink() throws IOException {
        Path log = write("data/log", "mine");
        Path root = Files.createDirectory(folder.resolve("root")).toRealPath();
        FolderContents layout = new FolderContents(root);
        layout.add(root.resolve("data"), FolderContents.Kind.LINK, log.getParent());
        layout.add(root.resolve("data/log"), FolderContents.Kind.COPY, log);

        layout.restore();

        assertThat(log).hasContent("mine");
    }

    @Test
    void aScriptFindsItsToolsButNoOldInput() throws IOException {
        write("home/main.sh", ".venv/bin/tool; ./sol.out");
        write("home/sol.out", "#!/bin/sh");
        write("home/in", "old");
        Path tool = Files.createDirectories(folder.resolve("home/.venv/bin"))
                .toRealPath()
                .resolve("tool");
        Files.createSymbolicLink(tool, Path.of("/bin/sh"));

        try (Scratch scratch = new Scratch();
                Workspace workspace = workspace("sh main.sh", Set.of(), scratch)) {
            assertThat(workspace.reset().toFile().list()).containsExactlyInAnyOrder("main.sh", "sol.out", ".venv");
            assertThat(workspace.reset().resolve(".venv/bin/tool")).content().contains("exec " + tool);
        }
    }

    @Test
    void filesAreJudgedAndNoneIsLeftForTheNextCase() throws IOException {
        cases("1", "1", "skip", "1", "2", "3");
        io = new FileIo("a.in", "a.out");

        assertThat(judge("sh -c 'grep -q skip a.in || cp a.in a.out; echo 1'")).isEqualTo("AC WA WA");
        assertThat(diagnostics()).contains("did not write a.out");
        assertThatThrownBy(() -> new FileIo("../a.in", "")).isInstanceOf(UsageException.class);
    }

    @Test
    void anEmptyOutputIsExplainedIfTheAnswerWentToAFile() throws IOException {
        cases("1", "1");

        assertThat(judge("sh -c 'echo 1 > add.out'")).isEqualTo("WA");
        assertThat(diagnostics()).contains("wrote the file add.out");
    }

    private Workspace workspace(String command, Set<Path> testFiles, Scratch scratch) throws IOException {
        ProgramFiles files = new ProgramFiles(
                Optional.of(folder.resolve("home").toRealPath()),
                false,
                List.of(),
                Optional.of(Modules.ANY),
                List.of(command.split(" ")));
        RunOptions options = new RunOptions(
                Limits.DEFAULT, FileIo.STANDARD, RunPurpose.HELPER, Optional.of(testFiles), Map.of(), Optional.empty());
        return new Workspace(files, options, new Access(List.of(), Set.of(), List.of(), false), toolchain(), scratch);
    }
}
