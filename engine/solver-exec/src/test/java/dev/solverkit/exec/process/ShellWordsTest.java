package dev.solverkit.exec.process;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.UsageException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellWordsTest {
    @Test
    void onWindowsABackslashIsPartOfAPath() {
        assertThat(ShellWords.split("py \"my dir\\\" src\\sol.py", Platform.Os.WINDOWS))
                .containsExactly("py", "my dir\\", "src\\sol.py");
    }

    @Test
    void splitsAsAShellWouldAndExpandsNothing() {
        assertThat(ShellWords.split(" a  'b c'\"d\\\"\\e\" f\\ g '' $HOME *;x", Platform.Os.LINUX))
                .containsExactly("a", "b cd\"\\e", "f g", "", "$HOME", "*;x");
    }

    @Test
    void splittingUndoesJoining() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            List<String> words = Stream.generate(() -> random.ints(random.nextInt(5), 0, 7)
                            .mapToObj(at -> "a '\"\\$\n".substring(at, at + 1))
                            .collect(joining()))
                    .limit(3)
                    .toList();

            assertThat(ShellWords.split(ShellWords.join(words), Platform.Os.LINUX))
                    .isEqualTo(words);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "a 'b"})
    void anEmptyOrUnfinishedCommandIsRefused(String command) {
        assertThatThrownBy(() -> ShellWords.split(command, Platform.Os.LINUX)).isInstanceOf(UsageException.class);
    }
}
