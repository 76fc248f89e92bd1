package dev.solverkit.cli;

import dev.solverkit.Services;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.SavedCases;
import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.exec.program.Program;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that search share: their options, and what they do with a counterexample. */
public final class SearchOptions {

    /** The options that a replay does not take over. */
    private static final Set<String> OF_THIS_RUN =
            Set.of("--seed", "--count", "--duration", "--save", "--json", "--jobs", "--watch");

    @Parameters(
            paramLabel = "SOLVER|PACKAGE",
            description =
                    "An id, a source file, a folder of sources, a jar, or a package for all its accepted solutions. With --program, the id of its problem.")
    @NamesSolver
    String solver;

    @Mixin
    InputOptions inputs = new InputOptions();

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Add the inputs that are found to this folder, as tests.")
    @Written
    @Nullable
    Path save;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    private final Programs programs;
    private final Services services;
    private final GlobalOptions global;
    private final Terminal terminal;

    @Inject
    SearchOptions(Programs programs, Services services, GlobalOptions global, Terminal terminal) {
        this.programs = programs;
        this.services = services;
        this.global = global;
        this.terminal = terminal;
    }

    public boolean isJson() {
        return judging.isJson();
    }

    public Optional<Path> saveFolder() {
        return Optional.ofNullable(save);
    }

    public Rules rules() throws IOException {
        return judging.rules(programs);
    }

    /** Shows the search as it goes. Its report comes as an event too, since after Ctrl-C the search does not return. */
    public void show(Listener ofReport) {
        services.events().add(new Progress(terminal, !judging.json, false));
        services.events().add(ofReport);
    }

    public Subject subject() throws IOException {
        if (isPackage()) {
            return Subject.ofPackage(solver);
        }
        List<Subject> subjects = judging.subjects(solver, programs);
        if (subjects.size() > 1) {
            throw new UsageException(
                    "this command takes one program, but has " + subjects.size() + ". Run it for each");
        }
        judging.requireCompilerForFlags(subjects);
        return subjects.get(0);
    }

    public Helpers helpers(Subject subject, GeneratorOptions making) throws IOException {
        return inputs.helpers(making.generator(programs), judging.reference(List.of(subject), programs), programs);
    }

    /** The same for a command that makes no new inputs. */
    public Helpers helpers(Subject subject) throws IOException {
        return inputs.helpers(Optional.empty(), judging.reference(List.of(subject), programs), programs);
    }

    public Problem problem() throws IOException {
        return InputOptions.problemAt(isPackage() ? Optional.of(Path.of(solver)) : inputs.tests(), services);
    }

    /**
     * Fails before a search if what it finds could not be saved, or would get its answer from a reference that a test shows wrong.
     *
     * @param placement from the folder of {@code --save} to the one that would get a test
     */
    public void checkSaving(Subject subject, Problem given, UnaryOperator<Path> placement) throws IOException {
        if (save == null) {
            return;
        }
        SavedCases.requireUsable(placement.apply(save), services.formats(), services.toolchain());
        Optional<Program> reference = judging.reference(List.of(subject), programs);
        if (reference.isPresent() && !judging.grundy) {
            for (CaseResult result : firstFailure(subject, reference.get(), given)) {
                if (result.verdict() == Verdict.WA) {
                    throw new NoVerdictException(
                            "no answer can be saved, since " + reference.get().in("reference") + " gets WA on "
                                    + result.name() + ": " + result.message(),
                            "");
                }
            }
        }
    }

    /** Judges a reference on the subject's tests. It stops early, since a brute force may need the whole time limit for each large one. */
    private List<CaseResult> firstFailure(Subject subject, Program reference, Problem given) throws IOException {
        Optional<Path> place =
                subject.program().place().filter(any -> given.tests().cases().isEmpty());
        try (Problem beside = InputOptions.problemAt(
                        place.flatMap(own -> Judge.testsOf(own, services.toolchain())), services);
                Problem examples = subject.plugin().map(PluginProblem::examples).orElse(Problem.UNSTATED)) {
            Problem problem = given.orElse(beside).orElse(examples);
            List<TestCase> answered = problem.tests().cases().stream()
                    .filter(test -> test.withoutBlank().answer().isPresent())
                    .toList();
            if (answered.isEmpty()) {
                return List.of();
            }
            return new Judge(event -> {}, services.toolchain(), services.formats())
                    .test(
                            subject.with(reference),
                            Problem.of(new Suite(answered, problem.tests().onDisk(), () -> {}), problem.rules()),
                            new TestOptions(
                                    rules(), Optional.empty(), false, List.of(), OptionalInt.empty(), true, Verdict.AC))
                    .failures();
        } catch (UsageException e) {
            // A search needs no tests, so their folder may still be empty.
            return List.of();
        }
    }

    private boolean isPackage() {
        return isPackage(solver, inputs.tests != null || !judging.programs.isEmpty(), services);
    }

    /** Takes whether other tests or programs were named too, which a package leaves no room for. */
    public static boolean isPackage(String solver, boolean hasOthers, Services services) {
        boolean isPackage = new File(solver).exists() && services.formats().isPackage(solver);
        if (isPackage && hasOthers) {
            throw new UsageException(
                    solver
                            + " is a package, which brings its own tests and solutions. For another program or a part of its tests, pass it as --tests");
        }
        return isPackage;
    }

    /** Returns the command that gives the same result again, with some more words at its end. */
    public String replay(CommandSpec command, String... more) {
        List<String> words = new ArrayList<>(List.of("solver", command.name(), solver));
        for (OptionSpec option :
                new LinkedHashSet<>(command.commandLine().getParseResult().matchedOptions())) {
            if (!OF_THIS_RUN.contains(option.longestName()) && !option.inherited()) {
                words.add(option.longestName());
                if (option.arity().max() > 0) {
                    words.add(option.originalStringValues()
                            .get(option.originalStringValues().size() - 1));
                }
            }
        }
        words.addAll(global.words());
        words.addAll(List.of(more));
        return ShellWords.join(words);
    }

    /** It says so on standard error, so that the output is the same as that of a replay. */
    public void save(@Nullable Counterexample found) {
        if (found != null && found.hasInput()) {
            save(found.input(), Optional.of(found.expected()).filter(any -> found.hasAnswer()));
        }
    }

    public void save(String input, Optional<String> answer) {
        terminal.out().flush();
        if (save != null) {
            terminal.error("saved " + new SavedCases(save, "stress", services.formats()).add(input, answer)
                    + (answer.isPresent() ? " and its answer" : ""));
        }
    }
}
