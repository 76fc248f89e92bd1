package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HelpTest extends InProcess {
    @Test
    void theHelpGroupsTheCommandsByTask() throws Exception {
        assertThat(solver("--help").out())
                .containsSubsequence(
                        "Check a solution", "  verify ", "Study a game", "  guess ", "Write and submit", "  bundle ")
                .containsOnlyOnce("  shrink ");
    }
}
