package dev.solverkit.packages.kattis;

import static dev.solverkit.packages.kattis.KattisCases.DATA;
import static dev.solverkit.packages.model.PackageFiles.stem;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.PackageRules;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.GeneratedFiles;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import dev.solverkit.packages.model.UnusedParts;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads an ICPC, Kattis or DOMjudge package. */
final class KattisPackage implements Closeable {
    /** The default limits that the format suggests. It has no default time limit. */
    private static final Limits SOLUTION_DEFAULTS = new Limits(0, 2048 * Limits.MEGABYTE, 8 * Limits.MEGABYTE);

    private static final Limits VALIDATOR_DEFAULTS = new Limits(60_000, 2048 * Limits.MEGABYTE, 8 * Limits.MEGABYTE);

    private final PackageFiles files;
    private final KattisSettings settings;
    private final KattisPrograms programs;
    private final DomjudgeIni ini;
    private final KattisTiming timing;
    private final List<String> outputValidators;
    private final boolean hasCustomValidator;
    private final GeneratedFiles generated;
    private final MissingData missing;
    private final KattisCases data;
    private final List<PackageProgram> judges = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    KattisPackage(PackageFiles files) {
        this.files = files;
        settings = new KattisSettings(files);
        programs = new KattisPrograms(files, settings);
        ini = DomjudgeIni.parse(files.text(DomjudgeIni.FILE));
        timing = new KattisTiming(files, settings, ini);
        outputValidators = programs.outputValidators();
        hasCustomValidator = settings.is("custom")
                || ini.specialCompare().isPresent()
                || !files.below("output_validator/").isEmpty()
                || (!settings.isLegacy() && !outputValidators.isEmpty());
        data = new KattisCases(files, settings, hasCustomValidator);
        generated = new GeneratedFiles(
                files,
                Optional.empty(),
                new PackageRules(Optional.empty(), Limits.UNSET, included(), Optional.empty()),
                Protocol.BATCH);

        missing = new MissingData(programs, generated);
    }

    /**
     * Reads the cases that a path selects: the whole package if it is empty, a folder if it ends with a slash, or else
     * one file's case.
     */
    Problem problem(String selection) throws IOException {
        return problem(selection, missing.unreadCases().filter(any -> selection.matches("|.*/")));
    }

    private Problem problem(String selection, Optional<TestCase> unread) throws IOException {
        if (hasLooseCases()) {
            return Problem.of(Formats.looseFiles(files.tree), rules(Optional.empty()));
        }
        Predicate<String> isWanted =
                file -> (file.startsWith("sample/") || file.startsWith("secret/") || !file.contains("/"))
                        && (selection.matches("|.*/")
                                ? (DATA + file).startsWith(selection)
                                : stem(DATA + file).equals(stem(selection)));
        missing.generate(name -> isWanted.test(name + ".in"), data::rule);
        List<TestCase> cases = data.select(isWanted);
        boolean isScored = settings.isScored() && selection.matches("|data/(secret/)?");
        return Problem.of(
                generated.attachTo(files.tree.suite(
                        Stream.concat(cases.stream(), unread.stream()).toList())),
                rules(isScored ? scoring(cases.stream().map(TestCase::name).toList()) : Optional.empty()));
    }

    PackageContents contents() throws IOException {
        for (String file : files.below("")) {
            // In a zip, any refused link among these files is an error. In a folder, it only stops the check that needs
            // it.
            if (file.matches(
                    files.tree.isZip()
                            ? "(?s)(data|submissions|include|graders|\\w+_validators?)/.*"
                            : "(?s)include(/.*)?|output_validators?|graders")) {
                files.requireInside(file);
            }
        }
        missing.generate(name -> name.matches("(sample|secret|bad|(in)?valid_\\w+)/.*"), data::rule);
        List<TestCase> unanswered = data.select(file -> file.endsWith(".in")).stream()
                .filter(test -> test.answer().isEmpty())
                .toList();
        missing.answer(unanswered.stream().map(TestCase::name).toList(), data::rule);
        findings.addAll(missing.findings());
        Problem problem = problem("", Optional.empty());
        KattisValidators validators = new KattisValidators(programs);
        List<PackageContents.Output> outputs =
                outputs(problem.rules().protocol().equals(Protocol.BATCH));
        List<String> names =
                problem.tests().cases().stream().map(TestCase::name).toList();
        KattisSubmissions submissions =
                new KattisSubmissions(programs, problem.rules().scoring());
        List<PackageContents.Submission> submitted = submissions.read();
        findings.addAll(submissions.findings(submitted, names));
        findings.addAll(new KattisKeys(files, settings).findings());
        findings.addAll(ini.findings());
        findings.addAll(timing.findings());
        findings.addAll(new KattisMetadata(files, settings).findings());
        findings.addAll(new KattisDocuments(files, settings).findings());
        UnusedParts.notInZip(
                        files,
                        files.below(DATA).stream()
                                .filter(file -> file.matches("data/(sample|secret)/.*\\.(in|ans)")
                                        && files.tree.isAdded(files.root + file))
                                .toList())
                .ifPresent(findings::add);
        List<PackageContents.Validator> ofAnswers = validators.ofAnswers();
        List<TestCase> badAnswers = data.bad(".ans");
        if (ofAnswers.isEmpty()) {
            UnusedParts.some(
                            "data/bad",
                            "not tried, since the package has no answer validator",
                            badAnswers.stream()
                                    .map(test -> test.name() + ".ans")
                                    .toList())
                    .ifPresent(findings::add);
        }
        if (hasLooseCases()) {
            findings.add(Finding.notReady(
                    "data", "the cases must be in data/sample and data/secret, as NAME.in and NAME.ans"));
        } else {
            findings.addAll(
                    new KattisData(files, settings).findings(problem.tests().cases()));
            findings.addAll(new KattisDataRules(files, settings).findings(names));
            findings.addAll(new KattisLayout(files, settings, judges).findings());
        }
        return new PackageContents(
                "Kattis " + settings.version,
                problem,
                new PackageContents.Judging(judges, outputs),
                new PackageContents.Inputs(
                        generated.programsRun(),
                        validators.ofInputs(),
                        Stream.concat(
                                        data.select(file -> file.matches("invalid_inputs?/.*\\.in")).stream(),
                                        data.bad(".in").stream())
                                .toList(),
                        outputs.stream()
                                .map(PackageContents.Output::test)
                                .filter(test -> !names.contains(test.name()))
                                .toList()),
                new PackageContents.Answers(
                        ofAnswers,
                        Stream.concat(
                                        data.select(file -> file.matches("invalid_answers?/.*\\.in")).stream(),
                                        badAnswers.stream().filter(any -> !ofAnswers.isEmpty()))
                                .toList(),
                        missing.madeAnswers(),
                        missing.madeFor(unanswered)),
                new PackageContents.Solutions(
                        submitted,
                        timing.margins(),
                        Optional.of("problem.yaml lacks \"allow_file_writing: true\"")
                                .filter(any -> !settings.isLegacy()
                                        && !settings.problem
                                                .path("allow_file_writing")
                                                .asBoolean())),
                findings);
    }

    Jury jury() throws IOException {
        return PackageContents.jury(
                        new KattisValidators(programs).ofInputs(),
                        new KattisSubmissions(programs, Optional.empty()).read())
                .with(missing.seededCommands());
    }

    /** DOMjudge's older packages have their cases as loose files. */
    private boolean hasLooseCases() {
        return files.below(DATA).isEmpty() && !files.has(GeneratorScript.FILE) && files.has(DomjudgeIni.FILE);
    }

    /**
     * Returns the outputs whose verdicts are known. They include a sample's answer, if the statement shows that as the
     * output.
     */
    private List<PackageContents.Output> outputs(boolean isBatch) {
        List<PackageContents.Output> outputs = new ArrayList<>();
        for (TestCase test : Stream.concat(
                        data.select(file -> file.matches("((in)?valid_outputs?|sample|secret)/.*\\.in")).stream(),
                        data.bad(".out").stream())
                .toList()) {
            String name = test.name();
            boolean isJudged = name.matches("(sample|secret)/.*");
            if (isJudged && !isBatch) {
                continue;
            }
            if (files.has(DATA + name + ".out") && !(settings.isLegacy() && isJudged)) {
                TestFile output = files.tree.file(files.root + DATA + name + ".out", true);
                outputs.add(new PackageContents.Output(
                        name + ".out", test, output, name.matches("(invalid|bad).*") ? Verdict.WA : Verdict.AC));
            } else if (!isJudged) {
                findings.add(Finding.fault(name, "the package lacks " + DATA + name + ".out"));
            } else if (hasCustomValidator
                    && settings.problem.path("ans_is_output").asBoolean(true)
                    && name.startsWith("sample/")
                    && Stream.of(".ans.statement", ".interaction").noneMatch(other -> files.has(DATA + name + other))) {
                test.answer()
                        .ifPresent(answer ->
                                outputs.add(new PackageContents.Output(name + ".ans", test, answer, Verdict.AC)));
            }
        }
        return outputs;
    }

    private Rules rules(Optional<Scoring> scoring) throws IOException {
        if (settings.is("submit-answer") || ini.hasSpecialRun()) {
            throw ini.hasSpecialRun()
                    ? Settings.unsupported(DomjudgeIni.FILE, "a special_run script")
                    : Settings.unsupported(KattisSettings.DESCRIPTOR, "submit-answer judging");
        }

        return Rules.of(
                        new Limits(
                                Settings.limit(timing.seconds().orElse(""), 1000, "the package's time limit"),
                                megabytes("memory"),
                                megabytes("output"),
                                !settings.isLegacy()),
                        hasCustomValidator ? checking() : Checking.Comparing.BY_RULE,
                        Optional.empty())
                .with(new Protocol.Validated(
                        settings.is("interactive"),
                        settings.is("multi-pass") ? (int) settings.factor("validation_passes", 2) : 1))
                .with(new PackageRules(
                        Optional.of(SOLUTION_DEFAULTS),
                        new Limits(
                                        settings.limit("validation_time", 1000),
                                        megabytes("validation_memory"),
                                        megabytes("validation_output"))
                                .orElse(VALIDATOR_DEFAULTS),
                        included(),
                        scoring));
    }

    private Map<String, ByteSource> included() {
        Map<String, ByteSource> included = programs.filesOf("include");
        included.keySet().removeIf(name -> settings.isLegacy() && name.startsWith("default/"));
        return included;
    }

    private Checking checking() throws IOException {
        PackageProgram validator = outputValidators.size() == 1
                ? programs.juryProgram(outputValidators.get(0))
                : PackageProgram.missing(
                        ini.specialCompare().orElse("output_validators"),
                        outputValidators.isEmpty()
                                ? "it is not in the package"
                                : "there are several, and SolverKit runs one");
        judges.add(validator);
        return validator
                .runnable()
                .<Checking>map(program -> new Checking.Own(Checking.Convention.KATTIS.of(program), false))
                .orElseGet(() -> new Checking.Custom(
                        "the package's output validator " + validator.name() + " cannot be run: "
                                + validator.whyMissing(),
                        Remedy.GIVE_OUTPUT_VALIDATOR));
    }

    /**
     * Returns the scoring. Contradictory settings are reported as a fault, and the verdicts are then given without
     * scores.
     */
    private Optional<Scoring> scoring(List<String> cases) throws IOException {
        // Some drafts of the newer format still have the older keys.
        boolean isLegacy = settings.isLegacy()
                || cases.stream()
                        .anyMatch(name -> !settings.ofCase(name, "accept_score", "grader_flags")
                                .isMissingNode());
        try {
            if (!isLegacy) {
                return Optional.of(new GroupScoring(settings, cases));
            }
            Optional<PackageProgram> grader = Optional.empty();
            if (cases.stream()
                    .anyMatch(
                            name -> settings.ofCase(name, "grading").asText("").equals("custom"))) {
                List<String> graders = programs.in("graders/");
                grader = Optional.of(
                        graders.size() == 1
                                ? programs.juryProgram(graders.get(0))
                                : PackageProgram.missing("graders", "there must be exactly one"));
                judges.add(grader.get());
            }
            return grader.filter(program -> program.runnable().isEmpty()).isPresent()
                    ? Optional.empty()
                    : Optional.of(new LegacyScoring(settings, cases, grader.flatMap(PackageProgram::runnable)));
        } catch (UsageException e) {
            findings.add(Finding.fault("scoring", String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }

    private long megabytes(String key) {
        return settings.limit(key, Limits.MEGABYTE);
    }

    /** Deletes the generated files, if reading has failed. Otherwise the problem owns them. */
    @Override
    public void close() {
        generated.close();
    }
}
