package dev.solverkit.cli;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.Spacing;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Unusable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that judges one problem. */
public final class JudgingOptions {
    enum Compare {
        TOKENS,
        LINES
    }

    @Option(
            names = "--program",
            paramLabel = "PROGRAM",
            description = "Judge this source file, folder of sources, jar or command.")
    List<String> programs = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "PROGRAM",
            description = "Take the right answers from this program, such as a brute force.")
    @Nullable
    String reference;

    @Option(names = "--grundy", description = "Take the reference's Grundy values in place of its answers.")
    boolean grundy;

    @Mixin
    TimeLimitOption timeLimit = new TimeLimitOption();

    @Option(
            names = "--memory-limit",
            paramLabel = "256m",
            converter = Units.Size.class,
            description = "The memory for a case.")
    long memoryLimit;

    @Option(
            names = "--files",
            paramLabel = "IN,OUT",
            description = "The program reads and writes these files, and not stdin and stdout.")
    @Nullable
    String files;

    @Option(
            names = "--compare",
            paramLabel = "tokens|lines",
            description = "Whether line breaks matter. By default they do not.")
    @Nullable
    Compare compare;

    @Option(names = "--ignore-case", description = "Take A to Z for a to z.")
    boolean ignoreCase;

    @Option(
            names = "--float-tolerance",
            paramLabel = "1e-6",
            description = "Allow this absolute or relative error in numbers.")
    @Nullable
    Double tolerance;

    @Option(names = "--checker", paramLabel = "PROGRAM", description = "Check outputs with a testlib checker.")
    @Nullable
    String checker;

    @Option(
            names = "--validator",
            paramLabel = "PROGRAM",
            description = "Check outputs with a Kattis output validator.")
    @Nullable
    String validator;

    @Option(
            names = "--interactor",
            paramLabel = "PROGRAM",
            description = "The solution talks to this testlib interactor.")
    @Nullable
    String interactor;

    @Option(
            names = "--debug",
            description = "Build with sanitizers and assertions, and allow the time and memory that they take.")
    boolean debug;

    @Option(
            names = "--flags",
            paramLabel = "TEXT",
            description = "Add this to the command of the solution's compiler, such as '-DLOCAL'.")
    String flags = "";

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    public boolean isJson() {
        return json;
    }

    /** Tells whether {@code --program} was given. */
    public boolean hasPrograms() {
        return !programs.isEmpty();
    }

    /** Returns the programs that are not judged, as they were given. */
    public List<String> helpers() {
        return Stream.of(reference, checker, validator, interactor)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Refuses {@code --flags} if none of the subjects is built by a compiler that could take them. */
    public void requireCompilerForFlags(List<Subject> subjects) {
        if (!flags.isBlank() && subjects.stream().map(Subject::program).noneMatch(JudgingOptions::mayTakeFlags)) {
            throw new UsageException("--flags has no effect on a solver, a script or a command. Leave it out");
        }
    }

    private static boolean mayTakeFlags(Program program) {
        return program instanceof Program.Source source
                ? !source.language().runsItsSource()
                : program instanceof Unusable;
    }

    /** The same for any number of solvers. Of several, one that cannot be read keeps no other from being judged. */
    public List<Subject> subjects(List<String> solvers, Programs finder) throws IOException {
        if (solvers.size() < 2) {
            return subjects(solvers.isEmpty() ? null : solvers.get(0), finder);
        }
        List<Subject> subjects = new ArrayList<>();
        for (String text : solvers) {
            try {
                subjects.add(finder.solver(text));
            } catch (UsageException e) {
                subjects.add(Subject.of(new Unusable(text, new FlagAdvisor().words(e))));
            }
        }
        for (String text : programs) {
            subjects.add(Subject.of(finder.oneOfSeveral(text)));
        }
        return subjects;
    }

    /** Returns what to judge. Beside programs, an id stands for their problem, and a path is one more of them. */
    public List<Subject> subjects(@Nullable String solver, Programs finder) throws IOException {
        Optional<Subject> named = solver == null ? Optional.empty() : Optional.of(finder.solver(solver));
        List<Subject> subjects = new ArrayList<>();
        named.filter(subject -> programs.isEmpty() || subject.plugin().isEmpty())
                .ifPresent(subjects::add);
        if (!programs.isEmpty() && named.isPresent() && named.get().program() instanceof CompileError problem) {
            problem.orNoVerdict("the problem");
        }
        for (String text : programs) {
            Program program =
                    subjects.isEmpty() && programs.size() == 1 ? finder.program(text) : finder.oneOfSeveral(text);
            subjects.add(named.map(subject -> subject.with(program)).orElse(Subject.of(program)));
        }
        return subjects;
    }

    public Optional<Program> reference(List<Subject> subjects, Programs finder) throws IOException {
        if (reference == null && grundy) {
            throw new UsageException("--grundy needs a game's rules as the --reference");
        }
        return reference == null
                ? Optional.empty()
                : Optional.of(grundy ? finder.impartial(reference) : finder.reference(reference, subjects));
    }

    public Rules rules(Programs finder) throws IOException {
        BuildOptions building = new BuildOptions(
                debug,
                flags.isBlank()
                        ? List.of()
                        : ShellWords.split(flags, Platform.current().os()));
        return Rules.of(new Limits(timeLimit.get().toMillis(), memoryLimit, 0), checking(finder), io())
                .with(building)
                .with(interactor == null ? Protocol.BATCH : new Protocol.Interactor(finder.program(interactor)));
    }

    private Optional<FileIo> io() {
        if (files == null) {
            return Optional.empty();
        }
        String[] names = files.split(",", -1);
        if (names.length != 2) {
            throw new UsageException(
                    "--files must be like input.txt,output.txt or stdin,out.txt, but is \"" + files + "\"");
        }
        return Optional.of(new FileIo(names[0].strip(), names[1].strip()));
    }

    private Checking checking(Programs finder) throws IOException {
        boolean compares = compare != null || ignoreCase || tolerance != null;
        if ((checker != null ? 1 : 0) + (validator != null ? 1 : 0) + (compares ? 1 : 0) > 1) {
            throw new UsageException("choose one of --checker, --validator and the options that compare");
        }
        if (compares) {
            return new Checking.Comparing(
                    Optional.ofNullable(compare).map(kind -> kind == Compare.LINES ? Spacing.LINES : Spacing.TOKENS),
                    ignoreCase,
                    tolerance == null ? OptionalDouble.empty() : OptionalDouble.of(tolerance));
        }
        String text = checker != null ? checker : validator;
        if (text == null) {
            return new Checking.Unstated();
        } else if (text.endsWith(".ctd")) {
            throw new UsageException(text + " checks inputs and not outputs. Pass it as --input-validator");
        }
        return finder.checker(text, checker != null ? Checking.Convention.TESTLIB::of : Checking.Convention.KATTIS::of);
    }
}
