package dev.solverkit.packages.kattis;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.packages.model.Contents;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.MadeFiles;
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
 * Adds to a Kattis package's tree what a jury does not commit: the cases of its {@link GeneratorScript}, and answers. A file that is there stays as it is. One that
 * a program fails to make becomes a file that cannot be read, so the other cases still run.
 */
final class MissingData {
    private static final String DATA = "data/";

    /** A file that was made, or why it was not. */
    private record Outcome(Map<String, Path> byEnding, String failure) {}

    private interface Making {
        Map<String, Path> run() throws IOException;
    }

    private final PackageFiles files;
    private final KattisSettings settings;
    private final KattisPrograms programs;
    private final GeneratorScript script;
    private final MadeFiles made;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, PackageProgram> byPath = new HashMap<>();
    private Optional<String> scriptFault = Optional.empty();

    MissingData(KattisPrograms programs, MadeFiles made) {
        this.programs = programs;
        this.made = made;
        files = programs.files();
        settings = programs.settings();
        GeneratorScript read;
        try {
            read = new GeneratorScript(settings, settings.plainFile(GeneratorScript.FILE));
            read.unread().ifPresent(findings::add);
        } catch (UsageException e) {
            // The tests may all be there already.
            if (!files.tree.hasFolder(place("secret/"))) {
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

    /** Returns a case that stands for the cases of a script that cannot be read, so that no solution passes without them. */
    Optional<TestCase> unreadCases() {
        return scriptFault.map(reason -> TestCase.notRun(GeneratorScript.FILE, reason));
    }

    /** Adds the script's cases with such names, and their answers. */
    void generate(Predicate<String> isWanted, Function<String, CaseRule> ruleOf) throws IOException {
        for (Map.Entry<String, String> file : script.groupFiles.entrySet()) {
            if (!settings.isGroup(PackageFiles.groupOf(file.getKey()))) {
                files.tree.add(place(file.getKey()), made.text(file.getValue()));
            }
        }
        Map<String, String> included = new LinkedHashMap<>(script.included);
        included.keySet().removeIf(name -> !isWanted.test(name) || has(name + ".in"));
        Set<String> originals = Set.copyOf(included.values());
        List<GeneratorRule> rules = script.rules.stream()
                .filter(rule -> (isWanted.test(rule.name()) || originals.contains(rule.name()))
                        && !(has(rule.name() + ".in")
                                && (has(rule.name() + ".ans") || rule.name().startsWith("invalid_input/"))))
                .toList();
        List<String> lacking = rules.stream()
                .map(GeneratorRule::name)
                .filter(name -> !has(name + ".in"))
                .toList();
        Map<GeneratorRule, PackageProgram> generators = new HashMap<>();
        for (GeneratorRule rule : rules) {
            if (!rule.command().isBlank()) {
                generators.put(rule, generator(rule));
            }
        }
        List<Outcome> outcomes = made.each(rules, rule -> run(generators.get(rule), rule));
        for (int index = 0; index < rules.size(); index++) {
            add(rules.get(index), outcomes.get(index));
        }
        answer(Stream.concat(lacking.stream(), originals.stream()).distinct().toList(), ruleOf);
        included.forEach((name, original) -> copy(DATA + original, name));
    }

    /** Adds the missing answers of some cases. Returns how many each solution has made, by its name. */
    Map<String, Integer> answer(List<String> names, Function<String, CaseRule> ruleOf) throws IOException {
        boolean answersAreOutputs = !settings.is("interactive")
                && !settings.is("multi-pass")
                && settings.problem.path("ans_is_output").asBoolean(true);
        List<String> open = names.stream()
                .filter(name -> answersAreOutputs
                        && name.matches("(sample|secret)/.*")
                        && has(name + ".in")
                        && files.tree.refusal(place(name + ".in")).isEmpty()
                        && !has(name + ".ans"))
                .toList();
        Map<String, Making> jobs = new LinkedHashMap<>();
        Map<String, String> solvedBy = new HashMap<>();
        Map<String, String> stated = new HashMap<>();
        script.rules.forEach(rule -> stated.put(rule.name(), rule.inherited().solution()));
        List<Contents.Submission> submissions =
                open.isEmpty() ? List.of() : new KattisSubmissions(programs, Optional.empty()).read();
        for (String name : open) {
            TestFile input = files.tree.file(place(name + ".in"), true);
            CaseRule rule = ruleOf.apply(name);
            solution(stated.getOrDefault(name, ""), submissions).ifPresent(solution -> {
                jobs.put(name, () -> Map.of("ans", made.answer(solution, input, rule)));
                solvedBy.put(name, solution.name());
            });
        }
        Iterator<Outcome> outcomes =
                made.each(List.copyOf(jobs.values()), MissingData::outcome).iterator();
        Map<String, Integer> counts = new TreeMap<>();
        for (String name : jobs.keySet()) {
            Outcome outcome = outcomes.next();
            if (outcome.failure().isEmpty()) {
                files.tree.add(
                        place(name + ".ans"), requireNonNull(outcome.byEnding().get("ans")));
                counts.merge(requireNonNull(solvedBy.get(name)), 1, Integer::sum);
            } else {
                files.tree.refuse(place(name + ".ans"), "the answer cannot be made, since " + outcome.failure());
            }
        }
        return counts;
    }

    /** Returns the answers that have been made for some cases, by their places beside the inputs. An input that is itself made has no such place. */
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
        if (generator == null || generator.program().isEmpty()) {
            return new Outcome(
                    Map.of(), generator == null ? "" : generator.name() + " cannot be run: " + generator.lack());
        }
        return outcome(() -> withRetries(generator, rule));
    }

    private Map<String, Path> withRetries(PackageProgram generator, GeneratorRule rule) throws IOException {
        Map<String, String> beside = GeneratorRule.ENDINGS.stream()
                .skip(1)
                .collect(Collectors.toMap(ending -> ending, ending -> GeneratorRule.NAME + "." + ending));
        for (int attempt = 0; ; attempt++) {
            List<String> words = rule.words(attempt);
            try {
                return made.generate(
                        generator, words.subList(1, words.size()), GeneratorRule.NAME + ".in", true, beside);
            } catch (MadeFiles.Failed e) {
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
                files.tree.add(place(name + "." + text.getKey()), made.text(text.getValue()));
            }
        }
        if (!rule.copy().isEmpty()) {
            copy(rule.copy(), name);
        }
        outcome.byEnding().forEach((ending, file) -> {
            // BAPCtools takes a generator that gives nothing for one that has failed.
            if (!has(name + "." + ending)
                    && !(ending.equals("in") && file.toFile().length() == 0)) {
                files.tree.add(place(name + "." + ending), file);
            }
        });
        if (!outcome.failure().isEmpty()
                || Stream.of(".in", ".in.statement", ".interaction").noneMatch(ending -> has(name + ending))) {
            String why = !outcome.failure().isEmpty()
                    ? outcome.failure()
                    : !rule.copy().isEmpty()
                            ? "the package lacks " + rule.copy() + ".in"
                            : "its rule in " + GeneratorScript.FILE + " gives none";
            files.tree.refuse(place(name + ".in"), "the input cannot be made, since " + why);
        }
    }

    /** An answer of the rule is for no other input. */
    private boolean givesTheSameInput(GeneratorRule rule, Outcome outcome) throws IOException {
        Optional<ByteSource> own = Optional.ofNullable(rule.texts().get("in"))
                .map(ByteSource::of)
                .or(() ->
                        Optional.of(rule.copy() + ".in").filter(files::canRead).map(files::source))
                .or(() -> Optional.ofNullable(outcome.byEnding().get("in"))
                        .map(file -> () -> Files.newInputStream(file)));
        String input = DATA + rule.name() + ".in";
        return own.isPresent()
                && files.canRead(input)
                && Fingerprint.of(List.of(own.get())).equals(Fingerprint.of(List.of(files.source(input))));
    }

    /** Gives a case the files at a path of the package that it does not have. */
    private void copy(String path, String name) {
        for (String ending : GeneratorRule.ENDINGS) {
            if (files.has(path + "." + ending) && !has(name + "." + ending)) {
                files.tree.alias(place(name + "." + ending), files.root + path + "." + ending);
            }
        }
    }

    private PackageProgram generator(GeneratorRule rule) throws IOException {
        String name = rule.words(0).get(0);
        return program(GeneratorScript.FOLDER + name, script.partsOf(name));
    }

    /** Returns the solution at a path, or else the first accepted one that can be run. */
    private Optional<PackageProgram> solution(String path, List<Contents.Submission> submissions) throws IOException {
        Optional<PackageProgram> submitted = submissions.stream()
                .map(Contents.Submission::part)
                .filter(part -> part.name().equals(path))
                .findFirst();
        Optional<PackageProgram> stated =
                submitted.isPresent() || path.isEmpty() ? submitted : Optional.of(program(path, List.of()));
        return Stream.concat(
                        stated.stream(),
                        submissions.stream()
                                .filter(Contents.Submission::isAccepted)
                                .map(Contents.Submission::part))
                .filter(part -> part.program().isPresent())
                .findFirst();
    }

    private PackageProgram program(String path, List<String> parts) throws IOException {
        if (!byPath.containsKey(path)) {
            byPath.put(path, files.onPyPy(parts.isEmpty() ? programs.ofJury(path) : programs.ofParts(path, parts)));
        }
        return requireNonNull(byPath.get(path));
    }

    private static Outcome outcome(Making making) throws IOException {
        try {
            return new Outcome(making.run(), "");
        } catch (MadeFiles.Failed e) {
            return new Outcome(
                    Map.of(),
                    e.getMessage()
                            + e.detail()
                                    .lines()
                                    .reduce((first, last) -> first.contains("error") ? first : last)
                                    .map(last -> ": " + last)
                                    .orElse(""));
        }
    }

    private boolean has(String file) {
        return files.has(DATA + file);
    }

    private String place(String file) {
        return files.root + DATA + file;
    }
}
