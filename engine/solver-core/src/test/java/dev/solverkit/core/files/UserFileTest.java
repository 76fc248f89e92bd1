package dev.solverkit.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFullDiskLeavesTheEarlierReportWholeAndReplaceable(boolean isMarked) throws IOException {
        open(isMarked).write(text("good"));
        String earlier = Files.readString(report());
        List<String> names = List.of(folder.toFile().list());

        try (UserFile file = open(isMarked)) {
            file.markUnfinished(text("unfinished"));
            assertThat(report()).content().endsWith("unfinished");
            assertThatThrownBy(() -> file.write(fullDisk()))
                    .isInstanceOf(UsageException.class)
                    .hasMessageContaining("cannot write");
        }

        assertThat(report()).hasContent(earlier);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(names);
        open(isMarked).write(text("next"));
        assertThat(report()).content().endsWith("next");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void otherLineEndsAreNoEditButASpaceIs(boolean isMarked) throws IOException {
        open(isMarked).write(text("a\nb\n"));
        Files.writeString(report(), Files.readString(report()).replace("\n", "\r\n"));
        open(isMarked).write(text("a b\n"));
        Files.writeString(report(), Files.readString(report()).replace("a b", "ab"));

        assertThatThrownBy(() -> open(isMarked)).hasMessageContaining("has been edited");
    }

    @Test
    void anEditDuringTheRunIsKept() throws IOException {
        UserFile file = open(true);
        Files.writeString(report(), "mine");

        assertThatThrownBy(() -> file.write(text("ours"))).isInstanceOf(UsageException.class);
        assertThat(report()).hasContent("mine");
    }

    @Test
    void aLinkAndThePermissionsOutlastAReplacement() throws IOException {
        Path real = folder.resolve("real");
        Files.createSymbolicLink(report(), real);
        open(true).write(text("first"));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));

        try (UserFile file = open(true)) {
            file.markUnfinished(text("unfinished"));
            file.write(text("second"));
        }

        assertThat(report()).isSymbolicLink();
        assertThat(real).content().endsWith("second");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    private Path report() {
        return folder.resolve("report");
    }

    private UserFile open(boolean isMarked) {
        return new UserFile(report(), isMarked ? Optional.of("# %s") : Optional.empty());
    }

    private static UserFile.Contents text(String text) {
        return out -> out.write(("\n" + text).getBytes(UTF_8));
    }

    /** Gives its checksum, and then fails while the file is written. */
    private static UserFile.Contents fullDisk() {
        int[] calls = {0};
        return out -> {
            text("a part").writeTo(out);
            if (calls[0]++ > 0) {
                throw new IOException("No space left on device");
            }
        };
    }
}
