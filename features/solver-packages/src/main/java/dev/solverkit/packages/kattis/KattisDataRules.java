package dev.solverkit.packages.kattis;

import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks how a Kattis package arranges its cases and groups, where that does not affect the judging here but a judge demands it. */
final class KattisDataRules {
    private static final String DATA = "data/";

    /** The files of which a case may have at most one, by their endings. */
    private static final List<List<String>> EXCLUSIVE = List.of(
            List.of(".in.statement", ".interaction"),
            List.of(".out", ".ans.statement", ".interaction"),
            List.of(".out", ".ans.download"),
            List.of(".png", ".jpg", ".jpeg", ".svg"));

    /** A case that has one of the first files needs one of the second, and the other way round. */
    private static final List<List<List<String>>> PAIRED = List.of(
            List.of(List.of(".in.statement", ".interaction"), List.of(".in.download")),
            List.of(List.of(".ans.statement", ".interaction"), List.of(".ans.download")));

    private final PackageFiles files;
    private final KattisSettings settings;

    /** The subjects that break each rule, by the rule's words. */
    private final Map<String, List<String>> broken = new LinkedHashMap<>();

    KattisDataRules(PackageFiles files, KattisSettings settings) {
        this.files = files;
        this.settings = settings;
    }

    /** Takes the names of the cases on which submissions are judged. */
    List<Finding> findings(List<String> cases) {
        List<String> groups = files.below(DATA).stream()
                .filter(file -> KattisSettings.GROUP_FILES.contains(PackageFiles.lastPart(file))
                        && KattisPrograms.LEGAL_PATH.test(file))
                .map(file -> PackageFiles.groupOf(file.substring(DATA.length())))
                .filter(group -> group.matches("|(sample|secret)(/.*)?"))
                .toList();
        for (String name : cases) {
            List<String> flags =
                    KattisSettings.words(settings.ofCase(name, "output_validator_args", "output_validator_flags"));
            List<String> tolerances = flags.stream()
                    .filter(flag -> flag.matches("float_(\\w+_)?tolerance"))
                    .toList();
            require(
                    settings.isLegacy()
                            || tolerances.size() <= 1
                            || tolerances.stream()
                                    .sorted()
                                    .toList()
                                    .equals(List.of("float_absolute_tolerance", "float_relative_tolerance")),
                    name,
                    "a tolerance may be given only once");
            require(
                    !name.startsWith("sample/")
                            || !settings.isLegacy()
                            || !settings.is("interactive")
                            || hasSampleDialogue(),
                    name,
                    "the samples of an interactive problem need a file .interaction");
            require(
                    !name.startsWith("sample/")
                            || settings.problem.path("ans_is_output").asBoolean(true)
                            || settings.is("interactive")
                            || Stream.of(".out", ".ans.statement", ".interaction")
                                    .anyMatch(ending -> has(name, ending)),
                    name,
                    "if answers are no outputs, a sample needs a file .out to show");
            require(
                    !has(name, ".interaction") || settings.is("interactive") || settings.is("multi-pass"),
                    name,
                    "only an interactive or multi-pass problem has a file .interaction");
        }
        if (settings.isLegacy()) {
            checkLegacy(groups);
        } else if (settings.isFinal()) {
            cases.forEach(this::checkCase);
            groups.forEach(this::checkGroup);
            List<String> inner = groups.stream()
                    .filter(group -> group.matches("secret/[^/]+"))
                    .toList();
            cases.forEach(name -> require(
                    inner.isEmpty()
                            || !name.startsWith("secret/")
                            || inner.stream().anyMatch(group -> name.startsWith(group + "/")),
                    name,
                    "if data/secret has groups, each case must be in one"));
        }
        return broken.entrySet().stream()
                .flatMap(rule -> UnusedParts.some("data", rule.getKey(), rule.getValue()).stream())
                .map(Finding::stoppingExport)
                .toList();
    }

    private void checkLegacy(List<String> groups) {
        for (String group : groups) {
            require(
                    group.isEmpty()
                            || !KattisSettings.words(settings.ofGroupAlone(group, "grader_flags"))
                                    .contains("ignore_sample"),
                    group,
                    "ignore_sample is only for data/testdata.yaml");
            require(
                    !files.has(DATA + group + (group.isEmpty() ? "" : "/") + "test_group.yaml")
                            && settings.ofGroupAlone(group, "args", "input_validator_args", "output_validator_args")
                                    .isMissingNode(),
                    DATA + group,
                    "the legacy format has testdata.yaml with flags, and no test_group.yaml or args");
        }
        require(
                files.below("output_validator/").isEmpty(),
                "output_validator/",
                "the legacy format has output_validators/, with \"validation: custom\"");
        for (String folder : List.of("submissions/partially_accepted/", "graders/")) {
            require(
                    settings.isScored() || files.below(folder).isEmpty(),
                    folder,
                    "only a problem of the type scoring may have this folder");
        }
    }

    private void checkCase(String name) {
        require(!name.endsWith("/test_group"), name, "a case cannot be named test_group");
        require(files.below(DATA + name + "/").isEmpty(), name, "a case and a folder cannot have one name");
        for (List<String> endings : EXCLUSIVE) {
            require(
                    endings.stream().filter(ending -> has(name, ending)).count() <= 1,
                    name,
                    "a case may have only one of " + String.join(", ", endings));
        }
        for (List<List<String>> pair : PAIRED) {
            require(
                    pair.stream()
                                    .map(endings -> endings.stream().anyMatch(ending -> has(name, ending)))
                                    .distinct()
                                    .count()
                            == 1,
                    name,
                    "a case with " + String.join(" or ", pair.get(0)) + " needs "
                            + pair.get(1).get(0) + ", and the other way round");
        }
    }

    private void checkGroup(String group) {
        String file = DATA + group;
        require(
                group.matches("sample|secret(/[^/]+)?"),
                file,
                "only data/sample, data/secret and the folders directly in data/secret may have a test_group.yaml");
        require(
                !files.has(file + "/testdata.yaml"),
                file,
                "a group's settings must be in test_group.yaml, and not in testdata.yaml");
        require(
                settings.ofGroupAlone(
                                group,
                                "input_validator_flags",
                                "output_validator_flags",
                                "accept_score",
                                "grader_flags",
                                "range",
                                "scoring")
                        .isMissingNode(),
                file,
                "a group may have no key of an earlier format, such as output_validator_flags");
        require(
                !group.equals("sample")
                        || settings.ofGroupAlone(group, "max_score", "score_aggregation", "require_pass")
                                .isMissingNode(),
                file,
                "the samples have no score");
        require(
                settings.ofGroupAlone(group, "max_score").asText("0").matches("\\d+|unbounded"),
                file,
                "max_score must be a whole number, or unbounded");
        require(
                settings.ofGroupAlone(group, "static_validation_score").isMissingNode()
                        || !files.below("static_validator/").isEmpty(),
                file,
                "static_validation_score needs a static_validator");
        require(
                !group.startsWith("secret/") || !isPassFail("secret") || isPassFail(group),
                file,
                "if data/secret is aggregated as pass-fail, each group must be too");
        for (String needed : KattisSettings.words(settings.ofGroupAlone(group, "require_pass"))) {
            require(
                    needed.matches("sample|secret/.*") && needed.compareTo(group) < 0 && isPassFail(needed),
                    file,
                    "require_pass may name only sample, or an earlier group that is aggregated as pass-fail, such as secret/easy");
        }
    }

    private boolean isPassFail(String group) {
        return settings.ofGroupAlone(group, "score_aggregation")
                .asText(group.equals("secret") ? "sum" : "pass-fail")
                .equals("pass-fail");
    }

    /** A sample's dialogue need not be named like its input. */
    private boolean hasSampleDialogue() {
        return files.below(DATA + "sample/").stream().anyMatch(file -> file.endsWith(".interaction"));
    }

    private boolean has(String testCase, String ending) {
        return files.has(DATA + testCase + ending);
    }

    private void require(boolean holds, String subject, String rule) {
        if (!holds) {
            broken.computeIfAbsent(rule, first -> new ArrayList<>()).add(subject);
        }
    }
}
