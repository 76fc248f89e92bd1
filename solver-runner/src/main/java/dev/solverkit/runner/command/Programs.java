package dev.solverkit.runner.command;

import dev.solverkit.api.Impartial;
import dev.solverkit.api.InputGenerator;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.process.Platform;
import dev.solverkit.core.process.Words;
import dev.solverkit.core.program.Languages;
import dev.solverkit.core.program.NotCompiled;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.program.ProgramFinder;
import dev.solverkit.core.worker.Task;
import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.host.Plugins;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the words of a command line into programs. */
final class Programs {
    private final Plugins plugins;
    private final GlobalOptions options;
    private @Nullable ProgramFinder finder;

    @Inject
    Programs(Plugins plugins, GlobalOptions options) {
        this.options = options;
        this.plugins = plugins;
    }

    /** Reads a SOLVER: an id, or else a path. */
    Subject solver(String text) throws IOException {
        try {
            return !plugins.has(text) && new File(text).exists()
                    ? Subject.of(finder().at(text))
                    : Subject.of(plugins.problem(text));
        } catch (NotCompiled e) {
            return Subject.of(new Program.Uncompiled(text, e.error()));
        }
    }

    /** Reads what is to answer inputs. A command has several words, so that a mistyped id starts nothing on the PATH. */
    Program answering(String text) throws IOException {
        if (!plugins.has(text) && (new File(text).exists() || text.strip().contains(" "))) {
            return new File(text).exists() ? finder().at(text) : program(text);
        }
        return new Program.Plugin(plugins.solver(text), Task.SOLVE);
    }

    /** Reads what is to give Grundy values. */
    Program impartial(String text) throws IOException {
        if (!(answering(text) instanceof Program.Plugin)) {
            throw new UsageException(
                    "--grundy needs a game's rules, but " + text + " only gives answers. Write them as a GameSolver");
        }
        return new Program.Plugin(plugins.find(text, Impartial.class, "gives no Grundy values"), Task.GRUNDY);
    }

    /** Reads a PROGRAM: a path or a command, or else an id. */
    Program program(String text) throws IOException {
        Optional<Program> found = plugins.isSource(text) ? Optional.empty() : finder().find(text);
        if (found.isEmpty() && !plugins.has(text)) {
            throw new UsageException(
                    "cannot start " + Words.split(text, Platform.current().os()).get(0)
                            + ": it is no file, no command on the PATH and no solver's id. Give a source file such as sol.cpp,"
                            + " or a command such as 'pypy3 sol.py'");
        }
        try {
            return found.isPresent() ? found.get() : new Program.Plugin(plugins.solver(text), Task.SOLVE);
        } catch (NotCompiled e) {
            return new Program.Uncompiled(text, e.error());
        }
    }

    /** The same, for one that is not to keep the others from being judged. */
    Program oneOfSeveral(String text) throws IOException {
        finder();
        try {
            return program(text);
        } catch (UsageException e) {
            return new Program.Unusable(text, String.valueOf(e.getMessage()));
        }
    }

    /** Reads a PROGRAM that makes inputs. An id stands for its problem's generator. */
    Program generator(String text) throws IOException {
        Program program = program(text);
        return program instanceof Program.Plugin
                ? new Program.Plugin(plugins.find(text, InputGenerator.class, "has no generator"), Task.GENERATE)
                : finder().asSource(program);
    }

    /** Reads a PROGRAM that tells legal inputs. An id stands for its problem's brute force. */
    Program validator(String text) throws IOException {
        Program program = program(text);
        return program instanceof Program.Plugin ? bruteForce(text) : program;
    }

    /** Reads a PROGRAM that gives right answers. The id of a solver that is judged stands for its problem's brute force. */
    Program reference(String text, List<Subject> judged) throws IOException {
        Program program = program(text);
        for (Subject subject : judged) {
            if (program instanceof Program.Plugin && program.equals(subject.program())) {
                return bruteForce(text);
            }
            if (program instanceof Program.Source source
                    && subject.program() instanceof Program.Source own
                    && Files.isSameFile(source.path(), own.path())
                    && source.arguments().equals(own.arguments())
                    && judged.size() == 1) {
                throw new UsageException(text + " is both the solution and the reference, so nothing would be checked");
            }
        }
        return program;
    }

    Program bruteForce(String id) throws IOException {
        return new Program.Plugin(plugins.find(id, Verifiable.class, "has no brute force"), Task.BRUTE_FORCE);
    }

    /** Returns where programs run, with the rights that the options give them. */
    Platform platform() {
        return Platform.current().allowing(options.allowedWrites());
    }

    /** The languages are read once, and not at all by a command that names only a solver's id. */
    ProgramFinder finder() {
        if (finder == null) {
            finder = new ProgramFinder(new Languages(), plugins.libraries());
        }
        return finder;
    }
}
