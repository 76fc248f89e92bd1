package dev.solverkit.runner.command;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.process.Words;
import dev.solverkit.core.program.Languages;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.program.ProgramFinder;
import dev.solverkit.core.worker.Task;
import dev.solverkit.runner.host.Plugins;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.util.Optional;

/** Turns the words of a command line into programs. */
final class Programs {
    private final Plugins plugins;

    @Inject
    Programs(Plugins plugins) {
        this.plugins = plugins;
    }

    /** Reads a SOLVER: an id, or else a path. */
    Subject solver(String text) throws IOException {
        if (!plugins.catalog().has(text) && new File(text).exists()) {
            return Subject.of(finder().at(text));
        }
        if (!plugins.catalog().has(text) && text.matches("(?s)[./].*|.*\\.\\p{Alpha}[\\w+]*")) {
            throw new UsageException("cannot read " + text + ": no such file or folder, and no solver has that id");
        }
        return Subject.of(plugins.catalog(), text);
    }

    /** Reads a PROGRAM: a path or a command, or else an id. */
    Program program(String text) throws IOException {
        Optional<Program> found = finder().find(text);
        if (found.isEmpty() && !plugins.catalog().has(text)) {
            throw new UsageException("cannot start " + Words.split(text).get(0)
                    + ": it is no file, no command on the PATH and no solver's id. Give a source file such as sol.cpp,"
                    + " or a command such as 'pypy3 sol.py'");
        }
        return found.orElseGet(() -> new Program.Plugin(plugins.catalog().find(text), Task.SOLVE));
    }

    private static ProgramFinder finder() {
        return new ProgramFinder(new Languages());
    }
}
