package dev.solverkit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.testing.Result;
import org.junit.jupiter.api.Test;

class PlayTest extends InProcess {
    @Test
    void playTakesNumbersInTheirOrderAndListsWhatIsAmbiguous() throws Exception {
        assertThat(solver("play subtraction 2 1 2 5 4", "2\n1 2\n").out())
                .containsSubsequence("fits several moves: heap 1 take 2, heap 2 take 1, heap 2 take 2.", "heaps: 3 4");
    }

    @Test
    void playGivesHintsAndASecondTry() throws Exception {
        assertThat(solver("play dirichlet 2 2 10", "hint\r\n9\n\nadd\nbox\n").out())
                .containsSubsequence(
                        "you can win, with add a box",
                        "not one of the moves",
                        "fits several moves",
                        "boxes: 3",
                        "You win.");
        assertThat(solver("play stones 0 2 2", "1\n").out())
                .containsSubsequence("The computer plays: take 1", "The computer wins.");
    }

    @Test
    void playEndsCleanlyOnADrawOrAtTheEndOfInput() throws Exception {
        assertThat(solver("play dirichlet 1 4 10", endless("item\n")))
                .returns(0, Result::exit)
                .extracting(Result::out)
                .asString()
                .endsWith("It is a draw.\n");
        assertThat(solver("play powers 100 --second"))
                .returns(0, Result::exit)
                .extracting(Result::out)
                .asString()
                .endsWith("unfinished.\n");
        solver("play stones 1 2 3").assertRefused("X must equal Y");
    }

    @Test
    void aHintSaysWhenNoMoveWinsAndQuitLeavesTheGame() throws Exception {
        assertThat(solver("play subtraction 1 1 2", "hint\nquit\n")
                        .assertExit(0)
                        .out())
                .contains("every move loses")
                .endsWith("unfinished.\n");
        assertThat(solver("play dirichlet 1 4 10", "hint\n").assertExit(0).out())
                .contains("add an item keeps the draw");
    }
}
