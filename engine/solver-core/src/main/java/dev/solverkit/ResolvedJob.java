package dev.solverkit;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Documents;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.core.search.InputSampler;
import dev.solverkit.core.search.ReferenceCheck;
import dev.solverkit.core.search.SavedCases;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Unusable;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the texts of a {@link Job} into programs, rules and a problem. A feature that searches in its own way starts from here. */
public final class ResolvedJob implements Closeable {
    private final Job job;
    private final SolverKit kit;
    private final Solvers solvers;
    private final Programs programs;
    private @Nullable Problem problem;

    /** Each job finds its solvers anew, so it sees what has been edited and shares nothing with another thread. */
    ResolvedJob(Job job, SolverKit kit) {
        job.requireHelperFiles();
        if (job.worksAhead) {
            kit.toolchain().allowWorkAhead();
        }
        this.job = job;
        this.kit = kit;
        solvers = kit.newSolvers();
        programs = new Programs(solvers, kit::toolchain, kit::formats);
        job.classes.forEach(solvers::add);
    }

    /** Returns the solutions to judge. If there are several, one that cannot be read becomes {@link Unusable} and stops no other. */
    List<Subject> subjects() throws IOException {
        List<Subject> subjects = job.solutions.size() > 1
                ? severalSolutions()
                : job.solutions.size() == 1 && job.programs.isEmpty()
                        ? programs.solutions(job.solutions.get(0))
                        : programsOfOneProblem();
        if (!job.flags.isEmpty() && subjects.stream().map(Subject::program).noneMatch(ResolvedJob::mayTakeFlags)) {
            throw new UsageException(
                    "a solver, a script or a command has no compiler that could take flags", Remedy.DROP_FLAGS);
        }
        return subjects;
    }

    /** Returns the one solution of a search, or the subject that stands for a whole package. */
    public Subject subject() throws IOException {
        return namesPackage() ? Subject.ofPackage(job.solutions.get(0)) : onlySubject();
    }

    Subject onlySubject() throws IOException {
        List<Subject> subjects = subjects();
        if (subjects.size() != 1) {
            throw new UsageException("exactly one solution is needed here, but there are " + subjects.size()
                    + (subjects.isEmpty() ? "" : ". Judge one at a time")
                    + (subjects.stream().anyMatch(subject -> subject.program().isInDocument())
                            ? ": "
                                    + Text.some(
                                            subjects.stream().map(Subject::name).toList(), 5)
                            : ""));
        }
        return subjects.get(0);
    }

    /** Returns the job's tests or its package, under the rules and the helper programs that the job states. */
    public Problem problem(Subject subject) throws IOException {
        return Problem.stated(rules(), helpers(subject)).orElse(givenProblem());
    }

    /** Opens a maker of the inputs that a search on the subject would try. */
    public InputSampler sampler(Subject subject, InputSampler.Size size) throws IOException {
        return new InputSampler(subject, problem(subject), size, kit.formats(), kit.toolchain());
    }

    /**
     * Fails before a search if what the search finds could not be saved, or would get its answer from a reference that fails a test.
     *
     * @param folder the folder that would get a new test
     */
    public void requireSavable(Subject subject, Path folder) throws IOException {
        SavedCases.requireUsable(folder, kit.formats(), kit.toolchain());
        SavedCases.requireNoSamplesHidden(subject, folder, kit.toolchain());
        Optional<Program> reference = reference(List.of(subject));
        if (reference.isPresent() && !job.wantsGrundyValues) {
            ReferenceCheck.requireNoWrongAnswer(
                    subject, reference.get(), givenProblem(), rules(), kit.formats(), kit.toolchain());
        }
    }

    /** Returns the job's tests or its package, as they are on disk. */
    Problem givenProblem() throws IOException {
        if (problem == null) {
            problem = kit.formats()
                    .readIfPresent(
                            Optional.ofNullable(namesPackage() ? Path.of(job.solutions.get(0)) : job.tests),
                            kit.toolchain());
            problem = problem.orElse(namedStatement());
        }
        return problem;
    }

    /** Returns a problem that has nothing but the statement which the job names, if it names one. */
    Problem namedStatement() {
        return job.statement == null
                ? Problem.UNSTATED
                : Problem.stated(
                        Rules.UNSTATED,
                        Helpers.NONE.with(kit.formats().documents().named(job.statement)));
    }

    Catalog plugins() {
        return solvers.catalog();
    }

    Optional<Program> reference(List<Subject> judged) throws IOException {
        if (job.reference == null && job.wantsGrundyValues) {
            throw new UsageException("Grundy values need a game's rules as the reference", Remedy.GIVE_REFERENCE);
        }
        try {
            return job.reference == null
                    ? Optional.empty()
                    : Optional.of(
                            job.wantsGrundyValues
                                    ? programs.impartial(job.reference)
                                    : programs.reference(job.reference, judged));
        } catch (CompileError.Thrown e) {
            throw new NoVerdictException(
                    String.valueOf(e.getMessage()), e.error().compilerOutput());
        }
    }

    Helpers helpers(Subject subject) throws IOException {
        if (job.bounds != null && job.generator != null) {
            throw new UsageException("a generator has its own bounds, so give either bounds or a generator");
        }
        return new Helpers(
                        job.generator == null ? Optional.empty() : Optional.of(programs.generator(job.generator)),
                        reference(List.of(subject)),
                        job.inputValidator == null
                                ? Optional.empty()
                                : Optional.of(programs.validator(job.inputValidator)),
                        Optional.empty())
                .withBounds(Optional.ofNullable(job.bounds));
    }

    Rules rules() throws IOException {
        List<String> skipped = programs.skipped();
        Rules stated = Rules.of(job.limits, checking(), Optional.ofNullable(job.files))
                .from(job.origins)
                .with(new BuildOptions(job.isDebug, job.flags))
                .with(
                        job.interactor == null
                                ? Protocol.BATCH
                                : new Protocol.Interactor(programs.program(job.interactor)));
        return skipped.isEmpty() ? stated : stated.orElse(Rules.noting("skipped " + String.join(", ", skipped)));
    }

    @Override
    public void close() throws IOException {
        try (solvers) {
            if (problem != null) {
                problem.close();
            }
        }
    }

    private boolean namesPackage() {
        boolean isPackage = job.solutions.size() == 1 && kit.isPackage(job.solutions.get(0));
        if (isPackage && (job.tests != null || !job.programs.isEmpty())) {
            throw new UsageException(
                    job.solutions.get(0) + " is a package, which brings its own tests and solutions",
                    Remedy.PACKAGE_AS_TESTS);
        }
        return isPackage;
    }

    private List<Subject> severalSolutions() throws IOException {
        List<Subject> subjects = new ArrayList<>();
        for (String text : job.solutions) {
            try {
                if (programs.skipsAsReadme(text)) {
                    continue;
                }
                subjects.addAll(programs.solutions(text));
            } catch (UsageException e) {
                // A pattern such as *.md also matches the statement.
                if (new File(text).isFile() && Documents.isStatementName(Path.of(text))) {
                    continue;
                }
                subjects.add(
                        Subject.of(new Unusable(text, kit.toolchain().advisor().describe(e))));
            }
        }
        for (String text : job.programs) {
            subjects.add(Subject.of(programs.oneOfSeveral(text)));
        }
        return subjects;
    }

    /** Beside programs, a solver only names their problem, while any other solution is one more program. */
    private List<Subject> programsOfOneProblem() throws IOException {
        Optional<Subject> named =
                job.solutions.isEmpty() ? Optional.empty() : Optional.of(programs.solver(job.solutions.get(0)));
        List<Subject> subjects = new ArrayList<>();
        named.filter(subject -> job.programs.isEmpty() || subject.plugin().isEmpty())
                .ifPresent(subjects::add);
        if (!job.programs.isEmpty() && named.isPresent() && named.get().program() instanceof CompileError error) {
            error.orNoVerdict("the problem");
        }
        for (String text : job.programs) {
            Program program = subjects.isEmpty() && job.programs.size() == 1
                    ? programs.program(text)
                    : programs.oneOfSeveral(text);
            subjects.add(named.map(subject -> subject.with(program)).orElse(Subject.of(program)));
        }
        return subjects;
    }

    private Checking checking() throws IOException {
        boolean compares = job.spacing != null || job.ignoresCase || job.tolerance.isPresent();
        if (Collections.frequency(List.of(job.checker != null, job.outputValidator != null, compares), true) > 1) {
            throw new UsageException("outputs can be checked in only one way", Remedy.CHOOSE_ONE_CHECK);
        }
        String checker = job.checker != null ? job.checker : job.outputValidator;
        if (checker == null) {
            return compares
                    ? new Checking.Comparing(Optional.ofNullable(job.spacing), job.ignoresCase, job.tolerance)
                    : new Checking.Unstated();
        } else if (checker.endsWith(".ctd")) {
            throw new UsageException(checker + " checks inputs and not outputs", Remedy.GIVE_INPUT_VALIDATOR);
        }
        return programs.checker(
                checker, job.checker != null ? Checking.Convention.TESTLIB::of : Checking.Convention.KATTIS::of);
    }

    private static boolean mayTakeFlags(Program program) {
        return program instanceof Program.Source source
                ? !source.language().runsItsSource()
                : program instanceof Unusable;
    }
}
