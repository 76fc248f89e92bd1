package dev.solverkit.packages.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.Glob;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads what a Kattis package expects of each submission. That comes from its folder, from {@code submissions.yaml}, or
 * from DOMjudge's tag in its source.
 */
final class KattisSubmissions {
    private static final String FOLDER = "submissions/";
    private static final String FILE = FOLDER + "submissions.yaml";
    private static final String PARTIAL = "partially_accepted";
    private static final Pattern TAG = Pattern.compile("@EXPECTED_(?:RESULTS|SCORE)@:\\h*([A-Za-z_, -]+)");
    private static final double SCORE_TOLERANCE = 1e-6;
    private static final Set<String> KEYS = Set.of(
            "language",
            "entrypoint",
            "authors",
            "model_solution",
            "permitted",
            "required",
            "score",
            "message",
            "use_for_time_limit");

    /** For each folder, the verdicts that every case may have, and those of which one must occur. */
    private static final Map<String, List<String>> FOLDERS = Map.of(
            "accepted", List.of("AC", ""),
            "wrong_answer", List.of("AC WA", "WA"),
            "time_limit_exceeded", List.of("AC TLE", "TLE"),
            "run_time_error", List.of("AC RTE", "RTE"),
            "rejected", List.of("AC WA TLE RTE", "WA TLE RTE"),
            "brute_force", List.of("AC TLE RTE", "TLE RTE"));

    private static final Map<String, List<String>> LEGACY_FOLDERS = Map.of(
            "time_limit_exceeded", List.of("AC WA TLE", "TLE"), "run_time_error", List.of("AC WA TLE RTE", "RTE"));

    /** DOMjudge's names for the verdicts, in folders and in tags. */
    private static final Map<String, String> RESULTS = Map.of(
            "correct|accepted", "AC",
            "wrong_answer|no_output", "WA",
            "timelimit|time_limit_exceeded", "TLE",
            "run_error|run_time_error", "RTE",
            "output_limit", "OLE",
            "compiler_error", "CE");

    private final KattisPrograms programs;
    private final Optional<Scoring> scoring;
    private final KattisSettings settings;

    KattisSubmissions(KattisPrograms programs, Optional<Scoring> scoring) {
        this.programs = programs;
        this.scoring = scoring;
        settings = programs.settings();
    }

    List<PackageContents.Submission> read() throws IOException {
        List<PackageContents.Submission> submissions = new ArrayList<>();
        for (String folder : programs.in(FOLDER)) {
            for (String path : programs.in(folder + "/")) {
                submissions.add(submission(path, PackageFiles.lastPart(folder)));
            }
        }
        return submissions;
    }

    /** Warns about the rules that match nothing, and the submissions that no rule matches or that are too large. */
    List<Finding> findings(List<PackageContents.Submission> submissions, List<String> cases) {
        List<Finding> findings = new ArrayList<>();
        Map<String, List<String>> unjudged = submissions.stream()
                .filter(submission -> submission.expectations().stream().allMatch(Expectation::isEmpty))
                .map(submission -> submission.program().name())
                .collect(Collectors.groupingBy(PackageFiles::groupOf, TreeMap::new, Collectors.toList()));
        unjudged.forEach((folder, paths) -> {
            String name = PackageFiles.lastPart(folder);
            findings.add(Finding.warning(
                    folder,
                    "nothing is expected of "
                            + Text.some(
                                    paths.stream().map(PackageFiles::lastPart).toList(), 3)
                            + (FOLDERS.containsKey(name) || name.equals(PARTIAL)
                                    ? ""
                                    : UnusedParts.hint(name, FOLDERS.keySet()))));
        });
        long maxCode = settings.limit("code", 1024);
        for (PackageContents.Submission submission : submissions) {
            String path = submission.program().name();
            if (maxCode > 0 && programs.sizeOf(path) > maxCode) {
                findings.add(Finding.notReady(path, "it is larger than limits.code, which is " + Text.size(maxCode)));
            }
        }
        List<String> paths = submissions.stream()
                .map(submission -> submission.program().name().substring(FOLDER.length()))
                .toList();
        List<String> unmatched = new ArrayList<>();
        for (Map.Entry<String, JsonNode> rule : settings.file(FILE).properties()) {
            if (paths.stream().noneMatch(Glob.of(rule.getKey()))) {
                unmatched.add(rule.getKey());
                continue;
            }
            for (Map.Entry<String, JsonNode> inner : patternsIn(rule.getValue())) {
                if (cases.stream().noneMatch(Glob.of(inner.getKey()))) {
                    unmatched.add(inner.getKey() + " under " + rule.getKey());
                }
                patternsIn(inner.getValue())
                        .forEach(unknown -> findings.add(Finding.warning(
                                FILE,
                                "the key " + Text.clip(unknown.getKey(), 40) + " is not read"
                                        + UnusedParts.hint(unknown.getKey(), KEYS))));
            }
        }
        UnusedParts.some(FILE, "patterns that match nothing", unmatched).ifPresent(findings::add);
        return findings;
    }

    /** Any key that the format does not define is a pattern for cases. */
    private static List<Map.Entry<String, JsonNode>> patternsIn(JsonNode rule) {
        return rule.propertyStream()
                .filter(inner -> !KEYS.contains(inner.getKey()))
                .toList();
    }

    private PackageContents.Submission submission(String path, String folder) throws IOException {
        JsonNode all = settings.file(FILE);
        List<JsonNode> matching = all.propertyStream()
                .filter(rule -> Glob.of(rule.getKey()).test(path.substring(FOLDER.length())))
                .map(Map.Entry::getValue)
                .toList();
        List<Expectation> expectations = new ArrayList<>();
        List<String> defaults =
                (settings.isLegacy() && LEGACY_FOLDERS.containsKey(folder) ? LEGACY_FOLDERS : FOLDERS).get(folder);
        // A rule for the bare name of a folder replaces the folder's defaults. Any other pattern adds to them.
        JsonNode bare = all.path(folder);
        if (defaults != null) {
            expectations.add(expectation(Optional.empty(), bare, defaults));
        } else if (folder.equals(PARTIAL) && scoring.orElse(null) instanceof LegacyScoring legacy) {
            Expectation.ScoreRule partial = new Expectation.ScoreRule(
                    "be accepted with less than the best score",
                    score -> score.verdict() == Verdict.AC && !legacy.isBest(score.points()));
            expectations.add(new Expectation(
                    Optional.empty(),
                    Expectation.ANY,
                    Set.of(),
                    Optional.empty(),
                    Optional.of(partial),
                    Expectation.Bound.NONE));
        } else {
            expectations.add(ofDomjudge(path, folder));
        }
        for (JsonNode rule : matching) {
            if (defaults == null || !rule.equals(bare)) {
                expectations.add(expectation(Optional.empty(), rule, List.of("AC WA TLE RTE", "")));
            }
            patternsIn(rule)
                    .forEach(inner -> expectations.add(expectation(
                            Optional.of(inner.getKey()).filter(key -> !key.isEmpty()),
                            inner.getValue(),
                            List.of("AC WA TLE RTE", ""))));
        }
        Function<String, Optional<String>> stated = key -> matching.stream()
                .filter(rule -> rule.has(key))
                .map(rule -> rule.path(key).asText())
                .reduce((first, last) -> last);
        return new PackageContents.Submission(
                programs.submission(path, stated.apply("language"), stated.apply("entrypoint")),
                expectations,
                settings.isLegacy());
    }

    private Expectation expectation(Optional<String> scope, JsonNode rule, List<String> defaults) {
        if (!rule.isObject() && !rule.isMissingNode() && !rule.isNull()) {
            throw new UsageException(FILE + ": \"" + Text.clip(scope.orElse(rule.toString()), 40)
                    + "\" is no key of the format, and no pattern with rules"
                    + scope.map(key -> UnusedParts.hint(key, KEYS)).orElse(""));
        }
        Set<Verdict> permitted = verdicts(
                rule.has("permitted")
                        ? String.join(" ", KattisSettings.words(rule.path("permitted")))
                        : defaults.get(0));
        Set<Verdict> required = verdicts(
                rule.has("required") ? String.join(" ", KattisSettings.words(rule.path("required"))) : defaults.get(1));
        String use = rule.path("use_for_time_limit").asText("");
        boolean neverSlow =
                settings.isLegacy() ? permitted.equals(Set.of(Verdict.AC)) : !permitted.contains(Verdict.TLE);
        Expectation.Bound bound = use.equals("false")
                ? Expectation.Bound.NONE
                : use.equals("upper") || required.equals(Set.of(Verdict.TLE))
                        ? Expectation.Bound.UPPER
                        : use.equals("lower") || neverSlow ? Expectation.Bound.LOWER : Expectation.Bound.NONE;
        if (use.equals("lower")) {
            permitted.remove(Verdict.TLE);
        }
        return new Expectation(
                scope.map(Glob::of),
                permitted,
                use.equals("upper") ? Set.of(Verdict.TLE) : required,
                Optional.of(rule.path("message").asText("")).filter(text -> !text.isEmpty()),
                score(rule.path("score")),
                bound);
    }

    private static Optional<Expectation.ScoreRule> score(JsonNode stated) {
        List<Double> ends = KattisSettings.words(stated).stream()
                .map(end -> Settings.number(end, FILE + ": a score"))
                .toList();
        if (ends.isEmpty()) {
            return Optional.empty();
        }
        double least = ends.get(0);
        double most = ends.get(ends.size() - 1);
        return Optional.of(new Expectation.ScoreRule(
                "score " + Text.number(least) + (ends.size() == 1 ? "" : " to " + Text.number(most)),
                score -> score.points() > least - SCORE_TOLERANCE && score.points() < most + SCORE_TOLERANCE));
    }

    /**
     * Returns the expectation for a folder that the format does not define. It may be one of DOMjudge's folders, or the
     * source may have a tag that lists the allowed results.
     */
    private Expectation ofDomjudge(String path, String folder) throws IOException {
        String words = folder;
        for (ByteSource file : programs.unreadable(path).isPresent()
                ? List.<ByteSource>of()
                : programs.filesOf(path).values()) {
            Matcher tag = TAG.matcher(new String(file.start(1 << 20), ISO_8859_1));
            words = tag.find() ? tag.group(1) : words;
        }
        Set<Verdict> results = verdicts(Stream.of(
                        words.toLowerCase(Locale.ROOT).replace('-', '_').split("[ ,]+"))
                .flatMap(word -> RESULTS.entrySet().stream()
                        .filter(result -> word.matches(result.getKey()))
                        .map(Map.Entry::getValue))
                .collect(joining(" ")));
        Set<Verdict> permitted = EnumSet.copyOf(results.contains(Verdict.AC) ? results : Expectation.ANY);
        permitted.addAll(results);
        return new Expectation(
                Optional.empty(),
                permitted,
                results.contains(Verdict.AC) ? Set.of() : results,
                Optional.empty(),
                Optional.empty(),
                Expectation.Bound.NONE);
    }

    /** Parses verdicts. The format counts too much memory or output as RTE. */
    private static Set<Verdict> verdicts(String words) {
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        for (String word : words.isBlank() ? new String[0] : words.strip().split(" ")) {
            if (!word.matches("AC|WA|TLE|RTE|OLE|CE")) {
                throw new UsageException(
                        FILE + ": a verdict must be AC, WA, TLE or RTE, but is \"" + Text.clip(word, 20) + "\"");
            }
            verdicts.addAll(
                    word.equals("RTE") ? Set.of(Verdict.RTE, Verdict.MLE, Verdict.OLE) : Set.of(Verdict.valueOf(word)));
        }
        return verdicts;
    }
}
