package dev.solverkit.core.resolve;

import dev.solverkit.api.Checker;
import dev.solverkit.api.Impartial;
import dev.solverkit.api.InputGenerator;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.DocumentReader;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Unusable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns what a user has typed into programs. */
public final class Programs {
    private final Solvers solvers;
    private final Supplier<Toolchain> toolchain;
    private final Supplier<Formats> formats;
    private final Set<String> skipped = new LinkedHashSet<>();

    /** The toolchain and the formats are asked for only when a text is not an id. */
    public Programs(Solvers solvers, Supplier<Toolchain> toolchain, Supplier<Formats> formats) {
        this.formats = formats;
        this.solvers = solvers;
        this.toolchain = toolchain;
    }

    /** Reads a SOLVER argument that may stand for several solutions, as a Markdown file does. */
    public List<Subject> solutions(String text) throws IOException {
        return MarkdownPrograms.isNamedBy(text)
                ? markdown().in(text).stream().map(Subject::of).toList()
                : List.of(solver(text));
    }

    /** Tells whether one of several arguments is a README with no solution, which a pattern such as {@code *.md} also matches. If so, it counts as {@link #skipped}. */
    public boolean skipsAsReadme(String text) {
        boolean isReadme = new File(text).getName().equalsIgnoreCase("README.md")
                && new File(text).isFile()
                && formats.get().documents().codeBlocks(Path.of(text)).stream()
                        .noneMatch(DocumentReader.CodeBlock::isSolution);
        if (isReadme) {
            skipped.add(text + " (no solution)");
        }
        return isReadme;
    }

    /** Reads a SOLVER argument: an id, or else a path. */
    public Subject solver(String text) throws IOException {
        if (MarkdownPrograms.isNamedBy(text)) {
            return Subject.of(markdown().only(text));
        }
        try {
            return !solvers.has(text) && new File(text).exists()
                    ? Subject.of(finder().at(text))
                    : Subject.of(solvers.problem(text));
        } catch (CompileError.Thrown e) {
            return Subject.of(e.error().named(text));
        }
    }

    /**
     * Reads the program that is to answer inputs. Only a text of several words is a command, so a mistyped id starts
     * nothing from the PATH.
     */
    public Program answering(String text) throws IOException {
        if (MarkdownPrograms.isNamedBy(text)) {
            return markdown().only(text);
        } else if (isOtherProgram(text)) {
            return new File(text).exists() ? finder().at(text) : program(text);
        }
        return new Program.Plugin(solvers.solver(text), Task.SOLVE);
    }

    private boolean isOtherProgram(String text) throws IOException {
        return !solvers.has(text) && (new File(text).exists() || text.strip().contains(" "));
    }

    /** Reads the game that is to give Grundy values. */
    public Program impartial(String text) throws IOException {
        if (isOtherProgram(text)) {
            throw new UsageException("Grundy values need a game's rules, but " + text
                    + " only gives answers. Write them as a GameSolver");
        }
        return new Program.Plugin(solvers.find(text, Impartial.class, "gives no Grundy values"), Task.GRUNDY);
    }

    /** Reads a PROGRAM: a path, or else an id, or else a command. So the id sum does not start the system's sum. */
    public Program program(String text) throws IOException {
        if (MarkdownPrograms.isNamedBy(text)) {
            return markdown().only(text);
        }
        boolean isId = PluginSolver.isLegalId(text) && !new File(text).exists() && solvers.has(text);
        Optional<Program> found = isId || solvers.isSourceOrClass(text) ? Optional.empty() : finder().find(text);
        if (found.isEmpty() && !solvers.has(text)) {
            throw new UsageException("cannot start "
                    + ShellWords.split(text, toolchain.get().platform().os()).get(0)
                    + ": it is no file, no command on the PATH and no solver's id. Give a source file such as sol.cpp,"
                    + " or a command such as 'pypy3 sol.py'");
        }
        try {
            return found.isPresent() ? found.get() : new Program.Plugin(solvers.solver(text), Task.SOLVE);
        } catch (CompileError.Thrown e) {
            return e.error().named(text);
        }
    }

    /**
     * Reads one of several programs. A text that names nothing gives an {@link Unusable}, so that the other programs
     * are still judged.
     */
    public Program oneOfSeveral(String text) throws IOException {
        finder();
        try {
            return program(text);
        } catch (UsageException e) {
            return new Unusable(text, toolchain.get().advisor().describe(e));
        }
    }

    /** Reads a PROGRAM that makes inputs. An id stands for its problem's generator. */
    public Program generator(String text) throws IOException {
        return inRole(text, solver -> ownGenerator(text), program -> finder().asSource(program));
    }

    private Program ownGenerator(String id) throws IOException {
        PluginSolver solver = solvers.find(id, InputGenerator.class, "has no generator");
        if (!solver.hasGenerator()) {
            throw new UsageException(id + " has no generator. Give its class a method generate");
        }
        return new Program.Plugin(solver, Task.GENERATE);
    }

    /** Reads a PROGRAM that tells legal inputs. An id stands for its problem's brute force. */
    public Program validator(String text) throws IOException {
        return inRole(text, solver -> bruteForce(text), program -> program);
    }

    /**
     * Reads the reference. The judged solver's own id means its problem's brute force. A game with a fast method
     * answers by searching its rules.
     */
    public Program reference(String text, List<Subject> judged) throws IOException {
        return inRole(
                text,
                solver -> solver.solver().hasFormula()
                        ? new Program.Plugin(solver.solver(), Task.BRUTE_FORCE)
                        : judged.stream().map(Subject::program).anyMatch(solver::equals) ? bruteForce(text) : solver,
                program -> otherThan(judged, program));
    }

    private static Program otherThan(List<Subject> judged, Program program) throws IOException {
        for (Subject subject : judged) {
            if (program instanceof Program.Source source
                    && subject.program() instanceof Program.Source own
                    && source.place().isPresent()
                    && own.place().isPresent()
                    && Files.isSameFile(source.place().get(), own.place().get())
                    && (!source.isInDocument() || source.files().equals(own.files()))
                    && source.arguments().equals(own.arguments())
                    && judged.size() == 1) {
                throw new UsageException(
                        program.name() + " is both the solution and the reference, so nothing would be checked");
            }
        }
        return program;
    }

    public Program bruteForce(String id) throws IOException {
        PluginSolver own = solvers.solver(id);
        PluginSolver able = own.hasBruteForce() ? own : solvers.problem(id).definition();
        if (!able.hasBruteForce()) {
            throw new UsageException(id + " has no brute force. Let its class implement Verifiable");
        }
        return new Program.Plugin(able, Task.BRUTE_FORCE);
    }

    private MarkdownPrograms markdown() {
        return new MarkdownPrograms(formats.get().documents(), toolchain.get().languages(), skipped::add);
    }

    /** Returns the Markdown files and the whole programs in them that were not taken, each with the reason. */
    public List<String> skipped() {
        return List.copyOf(skipped);
    }

    public ProgramFinder finder() {
        return new ProgramFinder(toolchain.get().languages(), solvers.libraries());
    }

    /** Reads a PROGRAM that checks outputs by some convention. An id stands for its solver's own checker. */
    public Checking checker(String text, Function<Program, Checking> convention) throws IOException {
        return inRole(
                text,
                plugin -> {
                    if (!plugin.solver().is(Checker.class)) {
                        throw new UsageException(text + " cannot check outputs. Let its class implement Checker");
                    }
                    return new Checking.OfPlugin(plugin.solver());
                },
                convention::apply);
    }

    /**
     * Reads a program for a role. A solver has one method for each role, while any other program plays the role as a
     * whole.
     */
    private <T> T inRole(String text, Reader<Program.Plugin, T> ofSolver, Reader<Program, T> ofOther)
            throws IOException {
        Program program = program(text);
        return program instanceof Program.Plugin plugin ? ofSolver.read(plugin) : ofOther.read(program);
    }

    private interface Reader<P, T> {
        T read(P program) throws IOException;
    }
}
