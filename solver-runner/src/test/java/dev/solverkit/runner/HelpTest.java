package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Jar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpTest extends InProcess {
    @Test
    void theHelpGroupsTheCommandsByTask() throws Exception {
        assertThat(solver("--help").out())
                .containsSubsequence(
                        "Check a solution", "  verify ", "Study a game", "  guess ", "Write and submit", "  bundle ")
                .containsOnlyOnce("  shrink ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "test",
                "stress",
                "shrink",
                "verify",
                "run",
                "explain",
                "table",
                "guess",
                "play",
                "new",
                "bundle",
                "list",
                "completion"
            })
    void everyCommandShowsExamplesAndTheSharedOptions(String command) throws Exception {
        assertThat(solver(command + " --help").assertExit(0).out())
                .startsWith("Usage: solver " + command)
                .contains("Examples:", "--plugins");
    }

    @Test
    void aCommandShowsItsOwnOptionsAndCorrectsAMistypedOne() throws Exception {
        assertThat(solver("stress --help").out()).contains("--seed");
        solver("stress powers --sede 1").assertRefused("Did you mean --seed");
    }

    @Test
    void aCallWithoutACommandNamesThem() throws Exception {
        solver("--log-level off").assertRefused("name a command: test, stress");
    }

    @Test
    void completionOffersTheLoadedIds() throws Exception {
        Jar.solver("mine", "", "").writeTo(folder.resolve("a.jar"));
        write("completion", solver("completion --plugins a.jar").assertExit(0).out());

        shell(
                        ". ./completion; COMP_WORDS=(solver run mi); COMP_CWORD=2; COMP_LINE='solver run mi'; _complete_solver 2>&-; echo $COMPREPLY")
                .assertPrinted("mine\n");
    }
}
