package dev.solverkit.packages.kattis;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.core.Text;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reports the keys and values in a Kattis package's settings that have no effect, such as misspelt ones. */
final class KattisKeys {
    /**
     * The legal keys of one kind of map.
     *
     * @param common the keys that either version may have, because its tools or its drafts write them
     */
    private record Keys(List<String> common, List<String> legacy, List<String> newer) {
        Keys(String common, String legacy, String newer) {
            this(words(common), words(legacy), words(newer));
        }

        List<String> of(boolean isLegacy) {
            return Stream.concat(common.stream(), (isLegacy ? legacy : newer).stream())
                    .toList();
        }
    }

    private static final Keys PROBLEM = new Keys(
            "problem_format_version type name uuid source license rights_owner limits keywords validation"
                    + " validator_flags constants languages ans_is_output verified comment",
            "author source_url grading scoring libraries",
            "version credits embargo_until allow_file_writing");
    private static final Keys LIMITS = new Keys(
            "time_limit memory output code compilation_time compilation_memory validation_time validation_memory"
                    + " validation_output validation_passes generator_time visualizer_time",
            "time_multiplier time_safety_margin",
            "time_multipliers time_resolution");
    private static final Keys MULTIPLIERS = new Keys("ac_to_time_limit time_limit_to_tle", "", "");
    private static final Keys GRADING = new Keys("objective show_test_data_groups", "", "");
    private static final String ARGUMENTS = "args input_validator_args input_validator_flags output_validator_args"
            + " output_validator_flags answer_validator_args input_visualizer_args output_visualizer_args full_feedback";
    private static final Keys CASE = new Keys(ARGUMENTS + " hint description", "", "");
    private static final Keys GROUP = new Keys(
            ARGUMENTS + " on_reject grading grader_flags accept_score reject_score range",
            "",
            "max_score score_aggregation require_pass scoring static_validation_score static_validator_args");

    /** The keys that the formats allow only in a problem with scores. */
    private static final List<String> SCORES =
            words("accept_score reject_score range max_score score_aggregation require_pass");

    /** The keys that are legal in any problem, but have no effect in one without scores. */
    private static final List<String> GRADERS = words("grading grader_flags");

    private final PackageFiles files;
    private final KattisSettings settings;
    private final List<Finding> findings = new ArrayList<>();

    KattisKeys(PackageFiles files, KattisSettings settings) {
        this.files = files;
        this.settings = settings;
    }

    List<Finding> findings() {
        String file = KattisSettings.DESCRIPTOR;
        JsonNode problem = settings.problem;
        checkKeys(file, problem, PROBLEM, true);
        checkKeys(file, problem.path("limits"), LIMITS, true);
        checkKeys(file, problem.at("/limits/time_multipliers"), MULTIPLIERS, true);
        checkKeys(file, problem.path("grading"), GRADING, false);
        checkWords(file, problem, "type", "pass-fail scoring interactive multi-pass submit-answer");
        checkWords(file, problem, "validation", "default custom interactive score multi-pass");
        checkWords(file, problem.path("grading"), "objective", "min max");

        for (String other : files.below("data/")) {
            if (!other.endsWith(".yaml") || !KattisPrograms.LEGAL_PATH.test(other)) {
                continue;
            }
            if (KattisSettings.GROUP_FILES.contains(PackageFiles.lastPart(other))) {
                checkGroup(other, settings.file(other));
            } else if (!settings.isLegacy() && files.has(other.replaceFirst("yaml$", "in"))) {
                checkKeys(other, settings.file(other), CASE, true);
                checkValidatorNames(other, settings.file(other));
            }
        }
        return findings;
    }

    private void checkGroup(String file, JsonNode group) {
        checkKeys(file, group, GROUP, false);
        checkWords(file, group, "on_reject", "break continue");
        checkWords(file, group, "grading", "default custom");
        String name = PackageFiles.groupOf(file.substring("data/".length()));
        if (!files.tree.hasFolder(files.root + "graders/")
                && !settings.ofGroup(name, "grading").asText("").equals("custom")) {
            checkWords(
                    file,
                    group,
                    "grader_flags",
                    "worst_error first_error always_accept sum avg min max ignore_sample accept_if_any_accepted");
        }
        checkValidatorNames(file, group);
        if (group.has("static_validation_score")) {
            findings.add(Finding.warning(file, "static_validation_score is left out of the scores"));
        }
        if (!settings.isScored()) {
            String why = " has no effect, since the problem's type is not scoring";
            SCORES.stream().filter(group::has).forEach(key -> add(true, file, key + why));
            GRADERS.stream().filter(group::has).forEach(key -> add(false, file, key + why));
        }
    }

    private void checkKeys(String file, JsonNode map, Keys keys, boolean isError) {
        if (!map.isObject() && !map.isMissingNode() && !map.isNull()) {
            add(isError, file, "expected keys with values, but found " + Text.clip(map.toString(), 40));
        }
        List<String> own = keys.of(settings.isLegacy());
        for (String key : map.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> !own.contains(key))
                .toList()) {
            if (keys.of(!settings.isLegacy()).contains(key)) {
                String message = "the key " + key + " is not read, since it belongs to another version of the format";
                findings.add(
                        !isError
                                ? Finding.warning(file, message)
                                : settings.isFinal() ? Finding.fault(file, message) : Finding.notReady(file, message));
            } else {
                add(isError, file, "the format has no key " + Text.clip(key, 60) + hint(key, keys));
            }
        }
    }

    /** A limit is often misspelt with the suffix "_limit", or put outside the map {@code limits}. */
    private String hint(String key, Keys keys) {
        Optional<String> limit = Stream.of(key, key.replaceFirst("_?limit$", ""))
                .filter(LIMITS.of(settings.isLegacy())::contains)
                .findFirst();
        return limit.isPresent() && (keys.equals(PROBLEM) || keys.equals(LIMITS))
                ? ". Did you mean limits." + limit.get() + "?"
                : UnusedParts.hint(key, keys.of(settings.isLegacy()));
    }

    private void checkWords(String file, JsonNode map, String key, String legal) {
        JsonNode value = map.path(key);
        for (String word :
                value.isObject() ? List.<String>of() : words(String.join(" ", KattisSettings.words(value)))) {
            if (!words(legal).contains(word)) {
                add(true, file, key + " cannot be " + Text.clip(word, 60) + UnusedParts.hint(word, words(legal)));
            }
        }
    }

    /** Arguments for a named validator reach none if the name is misspelt. */
    private void checkValidatorNames(String file, JsonNode map) {
        for (String key : List.of("input_validator_args", "input_validator_flags")) {
            JsonNode given = map.path(key);
            List<String> named = given.has("name")
                    ? List.of(given.path("name").asText())
                    : given.propertyStream()
                            .map(Map.Entry::getKey)
                            .filter(name -> !name.equals("flags"))
                            .toList();
            if (named.isEmpty()) {
                continue;
            }
            List<String> known = new KattisPrograms(files, settings)
                    .inputValidators().stream()
                            .map(PackageFiles::lastPart)
                            .flatMap(name -> Stream.of(name, PackageFiles.stem(name)))
                            .toList();
            named.stream()
                    .filter(name -> !known.contains(name))
                    .forEach(name -> add(
                            false,
                            file,
                            key + " names " + Text.clip(name, 60) + ", which is no input validator"
                                    + UnusedParts.hint(name, known)));
        }
    }

    private void add(boolean isError, String file, String message) {
        findings.add(isError ? Finding.fault(file, message) : Finding.warning(file, message));
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }
}
