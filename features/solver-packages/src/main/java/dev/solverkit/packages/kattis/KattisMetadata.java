package dev.solverkit.packages.kattis;

import com.fasterxml.jackson.databind.JsonNode;
import dev.solverkit.core.Text;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the values in {@code problem.yaml} that do not affect the judging here, but that a judge demands. */
final class KattisMetadata {
    private static final List<String> LICENSES =
            List.of("unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission");
    private static final List<String> CREDITS =
            List.of("authors", "contributors", "testers", "translators", "packagers", "acknowledgements");
    private static final List<String> WHOLE_LIMITS = List.of(
            "memory",
            "output",
            "code",
            "compilation_time",
            "compilation_memory",
            "validation_time",
            "validation_memory",
            "validation_output",
            "validation_passes");
    private static final List<List<String>> INCOMPATIBLE_TYPES = List.of(
            List.of("pass-fail", "scoring"),
            List.of("submit-answer", "interactive"),
            List.of("submit-answer", "multi-pass"));

    private final PackageFiles files;
    private final KattisSettings settings;
    private final JsonNode problem;
    private final List<Finding> findings = new ArrayList<>();

    KattisMetadata(PackageFiles files, KattisSettings settings) {
        this.files = files;
        this.settings = settings;
        problem = settings.problem;
    }

    List<Finding> findings() {
        require(files.has(KattisSettings.DESCRIPTOR), "the package lacks this file");
        if (settings.isLegacy()) {
            checkLegacy();
        } else {
            checkNewer();
        }

        checkRights();
        checkLimits();
        return findings;
    }

    private void checkLegacy() {
        List<String> validation = KattisSettings.words(problem.path("validation"));
        require(
                problem.path("type").asText("pass-fail").matches("pass-fail|scoring"),
                "type must be pass-fail or scoring in the legacy format");
        require(
                validation.isEmpty()
                        || validation.equals(List.of("default"))
                        || validation.get(0).equals("custom"),
                "validation must be default, or begin with custom");
        require(!problem.hasNonNull("source_url") || problem.hasNonNull("source"), "source_url needs a source");
        require(
                !problem.hasNonNull("grading") || settings.isScored(),
                "grading is only for a problem of the type scoring");
    }

    private void checkNewer() {
        require(settings.hasUuid(), "it has no uuid in the usual form. Use the output of uuidgen");
        List<String> types = KattisSettings.words(problem.path("type"));
        require(Set.copyOf(types).size() == types.size(), "type names one type twice");
        INCOMPATIBLE_TYPES.forEach(
                pair -> require(!types.containsAll(pair), "type cannot be both " + String.join(" and ", pair)));
        Stream.of("type", "languages")
                .forEach(key -> require(
                        !problem.path(key).isArray() || !problem.path(key).isEmpty(),
                        key + " must not be an empty list"));
        require(
                !problem.has("validation"),
                "validation belongs to the legacy format. Use type and the folder output_validator");
        require(
                !problem.has("validator_flags"),
                "validator_flags belongs to the legacy format. Use output_validator_args in test_group.yaml");
        require(!problem.hasNonNull("keywords") || problem.path("keywords").isArray(), "keywords must be a list");
        require(
                !problem.has("allow_file_writing")
                        || problem.path("allow_file_writing").isBoolean(),
                "allow_file_writing must be true or false");
        require(
                problem.path("embargo_until")
                        .asText("2000-01-01")
                        .matches("\\d{4}-\\d\\d-\\d\\d(T\\d\\d:\\d\\d:\\d\\dZ)?"),
                "embargo_until must be like 2030-01-31 or 2030-01-31T18:00:00Z");
        problem.path("credits")
                .propertyStream()
                .map(Map.Entry::getKey)
                .forEach(key -> require(
                        CREDITS.contains(key),
                        "credits has no key " + Text.clip(key, 60) + UnusedParts.hint(key, CREDITS)));
        require(haveNames(problem.path("source")), "each source needs a name");
        require(
                problem.path("credits")
                        .propertyStream()
                        .flatMap(role -> role.getKey().equals("translators")
                                ? role.getValue().valueStream()
                                : Stream.of(role.getValue()))
                        .allMatch(KattisMetadata::haveNames),
                "each person in credits needs a name");
        for (Map.Entry<String, JsonNode> constant : problem.path("constants").properties()) {
            String name = Text.clip(constant.getKey(), 60);
            require(constant.getKey().matches("[a-zA-Z_]\\w*"), "a constant cannot be named " + name);
            require(
                    constant.getValue().isValueNode() || constant.getValue().has("value"),
                    "the constant " + name + " needs a value");
        }
    }

    private void checkRights() {
        String license = problem.path("license").asText("unknown");
        require(
                LICENSES.contains(license),
                "license must be one of " + String.join(", ", LICENSES) + ", but is " + Text.clip(license, 40));
        require(
                !license.equals("public domain") || !problem.hasNonNull("rights_owner"),
                "a problem in the public domain has no rights_owner");
        boolean hasOwner = Stream.of("/rights_owner", "/author", "/source", "/credits/authors")
                        .map(problem::at)
                        .anyMatch(owner -> !owner.isEmpty() || !owner.asText("").isBlank())
                || problem.path("credits").isTextual();
        require(
                hasOwner || license.matches("unknown|public domain"),
                "its license needs a rights_owner, an author or a source");
    }

    private void checkLimits() {
        JsonNode limits = problem.path("limits");
        for (String key : WHOLE_LIMITS) {
            require(
                    !limits.hasNonNull(key)
                            || (limits.path(key).isIntegralNumber()
                                    && limits.path(key).asLong() > 0),
                    "limits." + key + " must be a positive whole number");
        }
        require(
                !limits.hasNonNull("validation_passes")
                        || (settings.is("multi-pass")
                                && limits.path("validation_passes").asLong() >= 2),
                "limits.validation_passes must be at least 2, and is only for a multi-pass problem");
        require(
                limits.path("time_multipliers").valueStream().allMatch(factor -> factor.asDouble(1) >= 1),
                "each of limits.time_multipliers must be at least 1");
    }

    /** Tells whether a value is a text, a map with a name, or a list of those. */
    private static boolean haveNames(JsonNode value) {
        return value.isArray()
                ? value.valueStream().allMatch(KattisMetadata::haveNames)
                : !value.isObject() || value.hasNonNull("name");
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            findings.add(Finding.notReady(KattisSettings.DESCRIPTOR, otherwise));
        }
    }
}
