package dev.solverkit.bundler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.report.GeneratedSource;
import dev.solverkit.core.search.Stress;
import dev.solverkit.core.search.StressOptions;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javax.lang.model.SourceVersion;

/**
 * Turns a solver, or a program in Java, C or C++, into one source file. It compiles and runs that file before returning
 * it.
 */
public final class Bundler {
    public static final String COMMAND = "bundle";

    private static final long SEED = 1;
    private static final long GENERATED_INPUTS = 200;

    /**
     * Only a slow solver reaches this time limit. A shorter one would let a busy machine decide how much is checked.
     */
    private static final Duration MAX_STRESS_TIME = Duration.ofSeconds(60);

    private static final int MAX_OWN_TESTS = 20;

    /** Generous limits, since checking the speed is the job of {@code solver test}. */
    private static final Rules LENIENT = Rules.of(Limits.HELPER, new Checking.Unstated(), Optional.empty());

    private final Toolchain toolchain;
    private final Formats formats;
    private final Judge judge;

    public Bundler(Toolchain toolchain, Formats formats) {
        this.formats = formats;
        this.toolchain = toolchain;
        judge = new Judge(event -> {}, toolchain, formats);
    }

    /**
     * Bundles a plugin's solver, or a Java source with a main method, into a file whose public class has the given
     * name.
     *
     * @throws UsageException if the code needs something that cannot be put into one source file
     * @throws CompileError.Thrown if the source does not compile
     */
    public Bundle bundle(Subject subject, SourceLocations locations, String className) throws IOException {
        if (!SourceVersion.isName(className) || !className.matches("[A-Za-z_]\\w*")) {
            throw new UsageException("the class must have a name such as Main or Solution, but has \""
                    + Text.clip(className, 60) + "\"");
        }
        String text = GeneratedSource.marked(
                COMMAND, JavaBundle.of(locations, subject.plugin().map(PluginProblem::solver), className));
        try (Scratch scratch = new Scratch()) {
            Path file = Files.writeString(scratch.newFolder().resolve(className + ".java"), text);
            Language java = toolchain.languages().of(file).orElseThrow();
            return check(text, subject, subject.with(Program.Source.at("the bundle", file, java)), scratch);
        }
    }

    /**
     * Bundles a C or C++ source with the user's own headers.
     *
     * @throws CompileError.Thrown if the source does not compile
     */
    public Bundle bundle(Program.Source source) throws IOException {
        try (Scratch scratch = new Scratch()) {

            String code = Includes.inline(source.place().orElseThrow(), new IncludePath(source, toolchain, scratch));
            String text = GeneratedSource.marked(COMMAND, InputText.decode(code.getBytes(ISO_8859_1)));
            Path file = Files.write(
                    scratch.newFolder()
                            .resolve("bundle"
                                    + source.language().words("endings").get(0)),
                    InputText.encode(text));
            Bundle bundle = check(
                    text,
                    Subject.of(source),
                    Subject.of(Program.Source.at("the bundle", file, source.language())),
                    scratch);
            // Compiling takes most of the time, so the source is compiled only to see whose fault a failure is.
            if (bundle instanceof Bundle.Failed
                    && new Builder(toolchain, scratch).build(source) instanceof CompileError error) {
                throw new CompileError.Thrown(error);
            }
            return bundle;
        }
    }

    private Bundle check(String text, Subject subject, Subject bundle, Scratch scratch) throws IOException {
        if (new Builder(toolchain, scratch).build(bundle.program()) instanceof CompileError error) {
            return new Bundle.Failed(error.message(), error.compilerOutput(), true);
        }
        List<CaseResult> results = new ArrayList<>();
        if (subject.plugin().isPresent()) {
            try (Problem examples = subject.plugin().get().examples()) {
                results.addAll(run(bundle, subject, examples));
                if (firstFailure(results).isPresent()) {
                    Optional<CaseResult> own = firstFailure(run(subject, subject, examples));
                    if (own.isPresent()) {
                        return failed(subject.name() + " fails its example", own.get(), false);
                    }
                }
            }
        }
        results.addAll(runOwnTests(subject, bundle, false));
        Optional<CaseResult> failure = firstFailure(results);
        long generated = 0;
        if (failure.isEmpty() && subject.problem().helpers().generator().isPresent()) {
            Helpers solver =
                    new Helpers(Optional.empty(), Optional.of(subject.program()), Optional.empty(), Optional.empty());
            StressReport report = new Stress(event -> {}, toolchain, formats)
                    .run(
                            bundle,
                            new StressOptions(
                                    SEED, GENERATED_INPUTS, MAX_STRESS_TIME, LENIENT, solver, OptionalInt.of(1)));
            failure = Optional.ofNullable(report.counterexample()).map(Counterexample::inFull);
            generated = report.count();
        }
        return failure.isPresent()
                ? failed("the bundle does not do what " + subject.name() + " does, on", failure.get(), true)
                : new Bundle.Checked(
                        text,
                        results.stream()
                                .filter(result -> result.verdict() == Verdict.AC)
                                .count(),
                        generated,
                        firstFailure(runOwnTests(subject, bundle, true)).map(CaseResult::name));
    }

    /**
     * Runs the bundle on the tests beside the source. Those may belong to another problem, so the source itself gives
     * the answers, unless {@code useAnswerFiles}.
     */
    private List<CaseResult> runOwnTests(Subject subject, Subject bundle, boolean useAnswerFiles) throws IOException {
        Optional<Path> folder = subject.program().place().flatMap(place -> NearbyTests.find(place, toolchain));
        if (folder.isEmpty()) {
            return List.of();
        }
        try (Problem own = formats.read(folder.get(), toolchain)) {
            List<TestCase> inputs = own.tests().cases().stream()
                    .limit(MAX_OWN_TESTS)
                    .map(test -> useAnswerFiles
                            ? test.withoutBlank()
                            : new TestCase(test.name(), test.input(), Optional.empty(), Optional.empty(), test.rule()))
                    .toList();
            return run(bundle, subject, Problem.of(new Suite(inputs, own.tests().onDisk(), () -> {}), own.rules()));
        } catch (UsageException e) {
            // The folder holds no cases that we can read.
            return List.of();
        }
    }

    private List<CaseResult> run(Subject judged, Subject subject, Problem problem) throws IOException {
        TestOptions options = new TestOptions(
                LENIENT, Optional.of(subject.program()), false, List.of(), OptionalInt.empty(), false, Verdict.AC);
        return problem.tests().cases().isEmpty()
                ? List.of()
                : judge.test(judged, problem, options).cases();
    }

    /** A judging error is no failure of the bundle: it means that the source itself cannot answer the case. */
    private static Optional<CaseResult> firstFailure(List<CaseResult> results) {
        return results.stream()
                .filter(result -> result.verdict() != Verdict.AC && result.verdict() != Verdict.JE)
                .findFirst();
    }

    private static Bundle failed(String what, CaseResult result, boolean isCausedByBundling) {
        return new Bundle.Failed(
                what + " " + result.name() + " (" + result.verdict() + ": " + result.message() + ")",
                String.join("\n", result.excerptLines()).stripIndent(),
                isCausedByBundling);
    }
}
