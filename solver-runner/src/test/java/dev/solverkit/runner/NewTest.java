package dev.solverkit.runner;

import org.junit.jupiter.api.Test;

class NewTest extends InProcess {
    @Test
    void newRefusesABadIdAndAFolderInUse() throws Exception {
        write("used/notes", "mine");

        solver("new mine --dir used").assertRefused("not empty");
        solver("new ../escape --dir ./project").assertRefused("an id must be");
        solver("new absent/mine --dir ./project").assertRefused("absent");
    }
}
