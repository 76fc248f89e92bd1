package dev.solverkit.packages.kattis;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.problem.Jury;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.GeneratedFiles;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds to a Kattis package's file tree what a jury does not commit: the cases of its {@link GeneratorScript}, and
 * answers.
 *
 * <p>An existing file is never replaced. A file that a program fails to generate becomes unreadable, so the other cases
 * still run.
 */
final class MissingData {
    private static final String DATA = "data/";

    /** The generated files by their endings, or why they could not be generated. */
    private record Outcome(Map<String, Path> byEnding, Optional<String> failure) {}

    private interface Generation {
        Map<String, Path> run() throws IOException;
    }

    private final PackageFiles files;
    private final KattisSettings settings;
    private final KattisPrograms programs;
    private final GeneratorScript script;
    private final GeneratedFiles generated;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, PackageProgram> byPath = new HashMap<>();
    private final Map<String, Integer> madeAnswers = new TreeMap<>();
    private Optional<String> scriptFault = Optional.empty();

    MissingData(KattisPrograms programs, GeneratedFiles generated) {
        this.programs = programs;
        this.generated = generated;
        files = programs.files();
        settings = programs.settings();
        GeneratorScript read;
        try {
            read = new GeneratorScript(settings, settings.plainFile(GeneratorScript.FILE));
            read.unread().ifPresent(findings::add);
        } catch (UsageException e) {
            // The broken script only matters if the tests are missing.
            if (!files.tree.hasFolder(treePath("secret/"))) {
                throw e;
            }
            read = new GeneratorScript(settings, MissingNode.getInstance());
            scriptFault = Optional.of(String.valueOf(e.getMessage()));
            findings.add(Finding.of(Finding.Kind.SKIPPED, "generators", scriptFault.get()));
        }
        script = read;
    }

    List<Finding> findings() {
        return findings;
    }

    /**
     * Returns a case that always fails if the script is unreadable, so that no solution passes without the script's
     * cases.
     */
    Optional<TestCase> unreadCases() {
        return scriptFault.map(reason -> TestCase.notRun(GeneratorScript.FILE, reason));
    }

    /** Returns the script's commands for secret cases that take a seed. */
    List<Jury.Generator> seededCommands() throws IOException {
        List<Jury.Generator> commands = new ArrayList<>();
        for (GeneratorRule rule : script.rules) {
            if (rule.isSeeded() && rule.name().startsWith("secret/")) {
                generator(rule)
                        .runnable()
                        .ifPresent(program -> commands.add(new Jury.Generator(
                                rule.name(),
                                program,
                                rule::argumentsWith,
                                Optional.of(GeneratorRule.NAME + ".in"),
                                false)));
            }
        }
        return commands;
    }

    /** Adds the script's cases whose names match, and their answers. */
    void generate(Predicate<String> isWanted, Function<String, CaseRule> ruleOf) throws IOException {
        for (Map.Entry<String, String> file : script.groupFiles.entrySet()) {
            if (!settings.isGroup(PackageFiles.groupOf(file.getKey()))) {
                files.tree.add(treePath(file.getKey()), generated.text(file.getValue()));
            }
        }
        Map<String, String> included = new LinkedHashMap<>(script.included);
        included.keySet().removeIf(name -> !isWanted.test(name) || has(name + ".in"));
        Set<String> originals = Set.copyOf(included.values());
        List<GeneratorRule> rules = script.rules.stream()
                .filter(rule -> (isWanted.test(rule.name()) || originals.contains(rule.name()))
                        && !(has(rule.name() + ".in")
                                && (has(rule.name() + ".ans") || rule.name().matches("(invalid_input|bad)/.*"))))
                .toList();
        List<String> withoutInput = rules.stream()
                .map(GeneratorRule::name)
                .filter(name -> !has(name + ".in"))
                .toList();
        Map<GeneratorRule, PackageProgram> generators = new HashMap<>();
        for (GeneratorRule rule : rules) {
            if (rule.command().isPresent()) {
                generators.put(rule, generator(rule));
            }
        }
        List<Outcome> outcomes = generated.each(rules, rule -> run(generators.get(rule), rule));
        for (int index = 0; index < rules.size(); index++) {
            add(rules.get(index), outcomes.get(index));
        }
        answer(
                Stream.concat(withoutInput.stream(), originals.stream())
                        .distinct()
                        .toList(),
                ruleOf);
        included.forEach((name, original) -> copy(DATA + original, name));
    }

    /** Returns how many answers each solution has generated, by the solution's name. */
    Map<String, Integer> madeAnswers() {
        return madeAnswers;
    }

    /** Adds the missing answers of the cases. */
    void answer(List<String> names, Function<String, CaseRule> ruleOf) throws IOException {
        boolean answersAreOutputs = !settings.is("interactive")
                && !settings.is("multi-pass")
                && settings.problem.path("ans_is_output").asBoolean(true);
        List<String> unanswered = names.stream()
                .filter(name -> answersAreOutputs
                        && name.matches("(sample|secret)/.*")
                        && has(name + ".in")
                        && files.tree.refusal(treePath(name + ".in")).isEmpty()
                        && !has(name + ".ans"))
                .toList();
        Map<String, Generation> jobs = new LinkedHashMap<>();
        Map<String, String> solvedBy = new HashMap<>();
        Map<String, String> stated = new HashMap<>();
        script.rules.forEach(rule -> rule.inherited().solution().ifPresent(path -> stated.put(rule.name(), path)));
        List<PackageContents.Submission> submissions =
                unanswered.isEmpty() ? List.of() : new KattisSubmissions(programs, Optional.empty()).read();
        for (String name : unanswered) {
            TestFile input = files.tree.file(treePath(name + ".in"), true);
            CaseRule rule = ruleOf.apply(name);
            solution(Optional.ofNullable(stated.get(name)), submissions).ifPresent(solution -> {
                jobs.put(name, () -> Map.of("ans", generated.answer(solution, input, rule)));
                solvedBy.put(name, solution.name());
            });
        }
        Iterator<Outcome> outcomes =
                generated.each(List.copyOf(jobs.values()), MissingData::outcome).iterator();
        for (String name : jobs.keySet()) {
            Outcome outcome = outcomes.next();
            if (outcome.failure().isEmpty()) {
                files.tree.add(
                        treePath(name + ".ans"),
                        requireNonNull(outcome.byEnding().get("ans")));
                madeAnswers.merge(requireNonNull(solvedBy.get(name)), 1, Integer::sum);
            } else {
                files.tree.refuse(
                        treePath(name + ".ans"),
                        "the answer cannot be made, since " + outcome.failure().get());
            }
        }
    }

    /**
     * Returns the generated answers of the cases, by the paths at which they would be saved. An input that was itself
     * generated has no such path.
     */
    Map<Path, ByteSource> madeFor(List<TestCase> cases) {
        Map<Path, ByteSource> answers = new TreeMap<>();
        for (TestCase test : cases) {
            String answer = DATA + test.name() + ".ans";
            test.answerPlace()
                    .filter(file -> files.canRead(answer)
                            && Files.exists(file.resolveSibling(PackageFiles.lastPart(test.name()) + ".in")))
                    .ifPresent(file -> answers.put(
                            Folders.real(requireNonNull(file.getParent())).resolve(file.getFileName()),
                            files.source(answer)));
        }
        return answers;
    }

    private Outcome run(@Nullable PackageProgram generator, GeneratorRule rule) throws IOException {
        if (generator == null) {
            return new Outcome(Map.of(), Optional.empty());
        } else if (generator.runnable().isEmpty()) {
            return new Outcome(Map.of(), Optional.of(generator.name() + " cannot be run: " + generator.whyMissing()));
        }
        return outcome(() -> withRetries(generator, rule));
    }

    private Map<String, Path> withRetries(PackageProgram generator, GeneratorRule rule) throws IOException {
        Map<String, String> beside = GeneratorRule.ENDINGS.stream()
                .skip(1)
                .collect(Collectors.toMap(ending -> ending, ending -> GeneratorRule.NAME + "." + ending));
        for (int attempt = 0; ; attempt++) {

            try {
                return generated.generate(
                        generator, rule.arguments(attempt), Optional.of(GeneratorRule.NAME + ".in"), true, beside);
            } catch (GeneratedFiles.Failed e) {
                if (attempt + 1 == rule.inherited().tries()) {
                    throw e;
                }
            }
        }
    }

    private void add(GeneratorRule rule, Outcome outcome) throws IOException {
        String name = rule.name();
        if (has(name + ".in") && !givesTheSameInput(rule, outcome)) {
            return;
        }
        for (Map.Entry<String, String> text : rule.texts().entrySet()) {
            if (!has(name + "." + text.getKey())) {
                files.tree.add(treePath(name + "." + text.getKey()), generated.text(text.getValue()));
            }
        }
        rule.copy().ifPresent(path -> copy(path, name));
        outcome.byEnding().forEach((ending, file) -> {
            // BAPCtools treats an empty input as a failure of the generator.
            if (!has(name + "." + ending)
                    && !(ending.equals("in") && file.toFile().length() == 0)) {
                files.tree.add(treePath(name + "." + ending), file);
            }
        });
        if (outcome.failure().isPresent()
                || Stream.of(".in", ".in.statement", ".interaction").noneMatch(ending -> has(name + ending))) {
            String why = outcome.failure()
                    .or(() -> rule.copy().map(path -> "the package lacks " + path + ".in"))
                    .orElse("its rule in " + GeneratorScript.FILE + " gives none");
            files.tree.refuse(treePath(name + ".in"), "the input cannot be made, since " + why);
        }
    }

    /**
     * Tells whether the rule gives the input that is already there. If not, the rule's answer does not belong to that
     * input.
     */
    private boolean givesTheSameInput(GeneratorRule rule, Outcome outcome) throws IOException {
        Optional<ByteSource> own = Optional.ofNullable(rule.texts().get("in"))
                .map(ByteSource::of)
                .or(() -> rule.copy()
                        .map(path -> path + ".in")
                        .filter(files::canRead)
                        .map(files::source))
                .or(() -> Optional.ofNullable(outcome.byEnding().get("in"))
                        .map(file -> () -> Files.newInputStream(file)));
        String input = DATA + rule.name() + ".in";
        return own.isPresent()
                && files.canRead(input)
                && Fingerprint.of(List.of(own.get())).equals(Fingerprint.of(List.of(files.source(input))));
    }

    /** Gives a case each file at a path of the package that the case does not have yet. */
    private void copy(String path, String name) {
        for (String ending : GeneratorRule.ENDINGS) {
            if (files.has(path + "." + ending) && !has(name + "." + ending)) {
                files.tree.alias(treePath(name + "." + ending), files.root + path + "." + ending);
            }
        }
    }

    private PackageProgram generator(GeneratorRule rule) throws IOException {
        String name = rule.generator();
        return program(GeneratorScript.FOLDER + name, script.filesOf(name));
    }

    /** Returns the solution at a path, or else the first accepted one that can be run. */
    private Optional<PackageProgram> solution(Optional<String> path, List<PackageContents.Submission> submissions)
            throws IOException {
        Optional<PackageProgram> submitted = submissions.stream()
                .map(PackageContents.Submission::program)
                .filter(program -> path.equals(Optional.of(program.name())))
                .findFirst();
        Optional<PackageProgram> stated =
                submitted.isPresent() || path.isEmpty() ? submitted : Optional.of(program(path.get(), List.of()));
        return Stream.concat(
                        stated.stream(),
                        submissions.stream()
                                .filter(PackageContents.Submission::isAccepted)
                                .map(PackageContents.Submission::program))
                .filter(program -> program.runnable().isPresent())
                .findFirst();
    }

    private PackageProgram program(String path, List<String> paths) throws IOException {
        if (!byPath.containsKey(path)) {
            byPath.put(
                    path,
                    files.onPyPy(paths.isEmpty() ? programs.juryProgram(path) : programs.generatorOf(path, paths)));
        }
        return requireNonNull(byPath.get(path));
    }

    private static Outcome outcome(Generation generation) throws IOException {
        try {
            return new Outcome(generation.run(), Optional.empty());
        } catch (GeneratedFiles.Failed e) {
            return new Outcome(Map.of(), Optional.of(e.inOneLine()));
        }
    }

    private boolean has(String file) {
        return files.has(DATA + file);
    }

    private String treePath(String file) {
        return files.root + DATA + file;
    }
}
