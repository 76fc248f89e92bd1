package dev.solverkit.core.judge;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.check.InputValidatorGuard;
import dev.solverkit.core.check.Interactor;
import dev.solverkit.core.check.KattisValidator;
import dev.solverkit.core.check.OutputChecker;
import dev.solverkit.core.check.TestlibInteractor;
import dev.solverkit.core.problem.PackageRules;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.CachePart;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.warm.BuiltPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A problem whose checker and interactor are built, so that any program can be judged on it. Closing it removes every
 * temporary file.
 */
public final class BuiltProblem implements AutoCloseable {
    private final Scratch scratch = new Scratch();
    private final Builder builder;
    private final Problem problem;
    private final Limits helperLimits;
    private final OutputChecker.Factory checkers;
    private final Optional<Build.Built> testlibInteractor;
    private final Set<Path> testFiles;
    private final Map<Program, Build.Built> tools = new HashMap<>();
    private Set<Path> otherSolutions = Set.of();

    /** Throws a {@link NoVerdictException} if the checker or the interactor does not compile. */
    public BuiltProblem(Problem problem, Toolchain toolchain) throws IOException {
        this.problem = problem;
        builder = new Builder(toolchain, scratch);
        try {
            testFiles = new HashSet<>(problem.tests().onDisk().get());
            CachePart.WITH_ANSWERS.stream()
                    .flatMap(part -> toolchain.cache().map(part::in).stream())
                    .map(Store::folder)
                    .filter(Files::isDirectory)
                    .map(Folders::real)
                    .forEach(testFiles::add);
            Rules rules = problem.rules();
            helperLimits = rules.ofPackage().checkerLimits().orElse(Limits.HELPER);
            checkers = rules.checking().prepare(builder, helperLimits, scratch);
            testlibInteractor = rules.protocol() instanceof Protocol.Interactor named
                    ? Optional.of(builder.build(named.program()).orNoVerdict("the interactor"))
                    : Optional.empty();
            Checking checking = rules.checking() instanceof Checking.Own own ? own.checking() : rules.checking();
            if (testlibInteractor.isEmpty()
                    && !rules.protocol().equals(Protocol.BATCH)
                    && !(checking instanceof Checking.ByProgram by && by.convention() == Checking.Convention.KATTIS)) {
                boolean hasOnlyPasses = rules.protocol() instanceof Protocol.Validated turns && !turns.interactive();
                throw new UsageException(
                        hasOnlyPasses ? "this problem has several passes" : "this problem is interactive",
                        hasOnlyPasses ? Remedy.GIVE_OUTPUT_VALIDATOR : Remedy.GIVE_INTERACTOR);
            }
        } catch (IOException | RuntimeException e) {
            scratch.close();
            throw e;
        }
    }

    public Problem problem() {
        return problem;
    }

    public Scratch scratch() {
        return scratch;
    }

    public Builder builder() {
        return builder;
    }

    /** Returns a builder whose compilers cannot read the tests. */
    public Builder solutionBuilder() {
        return builder.hiding(hiddenFromSolutions());
    }

    /** Hides the run's other sources from the solution. Takes their real paths. */
    void hideFromSolutions(Set<Path> sources) {
        otherSolutions = sources;
    }

    /** Builds a solution, with the files that the problem adds to one. */
    public Build buildSolution(Program program) throws IOException {
        BuildOptions options = problem.rules().building();
        return program instanceof Program.Plugin plugin
                ? new BuiltPlugin(plugin, builder.toolchain(), options.debug())
                : problem.rules().ofPackage().build(program, options, solutionBuilder());
    }

    private Set<Path> hiddenFromSolutions() {
        return otherSolutions.isEmpty()
                ? testFiles
                : Stream.concat(testFiles.stream(), otherSolutions.stream()).collect(Collectors.toSet());
    }

    /** Builds a solution, to be judged within the problem's own limits. */
    public BuiltSolution solution(Program program) throws IOException {
        Build build = buildSolution(program);
        return new BuiltSolution(this, build, conditions(build));
    }

    public BuiltHelper helper(String role, Program program) throws IOException {
        return helper(role, program, builder.build(program), FileIo.STANDARD);
    }

    /**
     * Builds a reference, which reads and writes the same files or streams as a solution. It gets the package's grader too, unless it does
     * not compile with that grader, as a brute force with its own {@code main} does not.
     */
    public BuiltHelper reference(Program program) throws IOException {
        Builder hiding = builder.hiding(testFiles);
        PackageRules ofPackage = problem.rules().ofPackage();
        Build build = ofPackage.build(program, BuildOptions.USUAL, hiding);
        if (build instanceof CompileError
                && !ofPackage.included().isEmpty()
                && ofPackage.withoutIncluded().build(program, BuildOptions.USUAL, hiding)
                        instanceof Build.Built alone) {
            build = alone;
        }
        return helper("reference", program, build, problem.rules().io().orElse(FileIo.STANDARD));
    }

    /**
     * Wraps a helper that is already built. A helper gets at least a solution's memory, and five times a solution's
     * time.
     */
    public BuiltHelper helper(String role, Program program, Build build, FileIo io) {
        Limits own = problem.rules().limitsInForce();
        Limits limits = new Limits(
                Math.max(Limits.HELPER.timeMillis(), 5 * own.timeMillis()),
                Math.max(Limits.HELPER.memoryBytes(), own.memoryBytes()),
                Limits.HELPER.outputBytes());
        return new BuiltHelper(
                program.in(role),
                build.orNoVerdict("the " + role),
                options(limits, RunPurpose.HELPER, testFiles).with(io),
                scratch);
    }

    private RunOptions options(Limits limits, RunPurpose purpose, Set<Path> hidden) {
        return new RunOptions(
                limits,
                problem.rules().io().orElse(FileIo.STANDARD),
                purpose,
                Optional.of(hidden),
                Map.of(),
                Optional.empty());
    }

    /** Returns what a checker or a validator may use. */
    public Limits helperLimits() {
        return helperLimits;
    }

    public Conditions conditions(Build solution) throws IOException {
        Rules rules = problem.rules();
        List<CaseRule> caseRules =
                problem.tests().cases().stream().map(TestCase::rule).distinct().toList();
        String checking = rules.checking().describe(caseRules.isEmpty() ? List.of(CaseRule.DEFAULT) : caseRules);
        if (rules.protocol() instanceof Protocol.Interactor named) {
            checking = "the interactor " + named.program().name()
                    + (checksAfterInteractor() ? ", and then by " + checking : "");
        } else if (rules.protocol() instanceof Protocol.Validated turns) {
            checking += (turns.interactive() ? ", in a dialogue" : "")
                    + (turns.passes() > 1 ? ", in up to " + turns.passes() + " passes" : "");
        }
        return new Conditions(
                rules,
                builder.toolchain().platform().processes().isMeasured(),
                !(solution instanceof Build.Built built) || built.hasMemoryLimit(),
                builder.toolchain().platform().confines(),
                checking);
    }

    /** Returns the checker and the interactor, as far as they are programs. */
    public List<Build.Built> judgingPrograms() {
        return Stream.concat(checkers.program().stream(), testlibInteractor.stream())
                .toList();
    }

    /** Opens the checker for one thread. */
    public OutputChecker newChecker() throws IOException {
        OutputChecker checker = checkers.open();
        return checker instanceof KattisValidator validator
                        && problem.rules().checking() instanceof Checking.ByProgram named
                        && problem.rules().protocol().equals(Protocol.BATCH)
                ? new InputValidatorGuard(validator, named.program().name())
                : checker;
    }

    /** Opens a grader for one thread. */
    public Grader newGrader(Build.Built solution, Limits limits, RunPurpose purpose) throws IOException {
        // The solution is opened first, since it is the program that may fail to start.
        Runner runner = solution.open(options(limits, purpose, hiddenFromSolutions()), scratch);
        OutputChecker checker = newChecker();
        Optional<Interactor> interactor = Optional.empty();
        if (testlibInteractor.isPresent()) {
            // The interactor has to run for as long as the solution may.
            Limits own = Limits.ofTime(helperLimits.timeMillis() + 5 * limits.timeMillis())
                    .orElse(helperLimits);
            Path files = scratch.newFolder();
            interactor = Optional.of(new TestlibInteractor(
                    testlibInteractor.get().open(RunOptions.of(own).exchanging(files, Map.of()), scratch),
                    files,
                    Optional.of(checker).filter(given -> checksAfterInteractor())));
        } else if (problem.rules().protocol() instanceof Protocol.Validated turns
                && !turns.equals(Protocol.BATCH)
                && checker instanceof KattisValidator validator) {
            interactor = Optional.of(
                    new KattisValidator(validator.runner(), validator.files(), turns.interactive(), turns.passes()));
        }
        return new Grader(runner, checker, interactor, scratch);
    }

    /** Returns the scores of some results. The list is empty if the problem has no scoring. */
    public List<Scoring.Score> scores(Collection<CaseResult> results) throws IOException {
        Optional<Scoring> scoring = problem.rules().scoring();
        if (scoring.isEmpty()) {
            return List.of();
        }
        return scoring.get()
                .total(
                        results.stream()
                                .collect(Collectors.toMap(CaseResult::name, CaseResult::mark, (one, other) -> one)),
                        this::runTool);
    }

    @Override
    public void close() {
        scratch.close();
    }

    private boolean checksAfterInteractor() {
        return !(problem.rules().checking() instanceof Checking.Unstated);
    }

    private synchronized String runTool(Program program, String input, List<String> arguments) throws IOException {
        Build.Built built = tools.containsKey(program)
                ? tools.get(program)
                : builder.build(program).orNoVerdict("the grader");
        tools.put(program, built);
        try (Runner runner = built.open(RunOptions.of(helperLimits), scratch)) {
            Execution run = runner.run(Spool.of(input, scratch.newFolder().resolve("input")), arguments);
            if (run.failed()) {
                throw new NoVerdictException(program.name() + " " + run.message(), run.detail());
            }
            return run.output().text();
        }
    }
}
