package dev.solverkit.packages.cms;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A task's {@code task.yaml}. Some keys have an older Italian name, which CMS reads too. */
final class CmsSettings {
    static final String DESCRIPTOR = "task.yaml";

    private static final List<String> KEYS = List.of(
            "name",
            "nome_breve",
            "title",
            "nome",
            "time_limit",
            "timeout",
            "memory_limit",
            "memlimit",
            "infile",
            "outfile",
            "n_input",
            "total_value",
            "score_type",
            "score_type_parameters",
            "output_only",
            "output_only_testcases",
            "output_optional_testcases");

    /** The keys with which CMS runs a contest, and which do not affect how a solution is judged. */
    private static final Pattern OF_CONTEST = Pattern.compile(
            "token_\\w+|m(ax|in)_\\w+_(number|interval)|public_testcases|risultati|score_(mode|precision)|feedback_level|primary_language|version");

    final JsonNode task;

    /** Throws a {@link UsageException} for a task of any type but Batch. */
    CmsSettings(PackageFiles files) {
        task = Settings.parse(new YAMLMapper(), files.text(DESCRIPTOR), DESCRIPTOR);
        String type = task.path("output_only").asBoolean()
                ? "OutputOnly"
                : files.below("").stream().anyMatch(file -> file.matches("(check|cor)/manager(\\.\\w+)?"))
                        ? "Communication"
                        : Stream.of("output_only_testcases", "output_optional_testcases")
                                        .anyMatch(key ->
                                                !task.path(key).asText("").isEmpty())
                                ? "BatchAndOutput"
                                : "Batch";
        if (!type.equals("Batch")) {
            throw new UsageException("this CMS task has the type " + type + ", and SolverKit runs only Batch tasks");
        }
    }

    String name() {
        return text("name", "nome_breve");
    }

    Limits limits() {
        return new Limits(
                Settings.limit(text("time_limit", "timeout"), 1000, DESCRIPTOR + ": time_limit"),
                Settings.limit(text("memory_limit", "memlimit"), Limits.MEGABYTE, DESCRIPTOR + ": memory_limit"),
                0);
    }

    /** A missing key means a file, and an empty value means the standard stream. */
    FileIo io() {
        return new FileIo(
                task.has("infile") ? text("infile") : "input.txt",
                task.has("outfile") ? text("outfile") : "output.txt");
    }

    OptionalLong testCount() {
        long count = Settings.limit(text("n_input"), 1, DESCRIPTOR + ": n_input");
        return count == 0 ? OptionalLong.empty() : OptionalLong.of(count);
    }

    /** Tells whether the scoring is stated here. CMS then does not read {@code gen/GEN}. */
    boolean statesScoring() {
        return Stream.of("score_type", "score_type_parameters", "n_input").allMatch(task::has);
    }

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        if (name().isEmpty() || text("title", "nome").isEmpty()) {
            findings.add(Finding.warning(DESCRIPTOR, "CMS needs a name and a title"));
        }
        if (!statesScoring() && (task.has("score_type") || task.has("score_type_parameters"))) {
            findings.add(Finding.warning(
                    DESCRIPTOR, "score_type counts only together with score_type_parameters and n_input"));
        }
        task.propertyStream()
                .map(Map.Entry::getKey)
                .filter(key -> !KEYS.contains(key) && !OF_CONTEST.matcher(key).matches())
                .forEach(key -> findings.add(Finding.warning(
                        DESCRIPTOR, "the key " + Text.clip(key, 60) + " is not read" + UnusedParts.hint(key, KEYS))));
        return findings;
    }

    private String text(String... keys) {
        return Stream.of(keys)
                .filter(task::has)
                .map(key -> task.path(key).asText(""))
                .findFirst()
                .orElse("");
    }
}
