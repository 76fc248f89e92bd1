package dev.solverkit.packages.kattis;

import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.PackageProgram;
import dev.solverkit.packages.model.UnusedParts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reports the files of a Kattis package that an audit does not use.
 *
 * @param judges the output validator and the grader, if the package has its own
 */
record KattisLayout(PackageFiles files, KattisSettings settings, List<PackageProgram> judges) {
    private static final Pattern FOR_PEOPLE =
            Pattern.compile("(?s)(statement|problem_statement|problem_slide|attachments|solution)/.*");
    private static final Pattern USED = Pattern.compile("problem\\.yaml|domjudge-problem\\.ini"
            + "|(input(_format)?|answer)_validators/.*|submissions/(submissions\\.yaml|[^/]+/.*)");
    private static final Pattern CASE_FOLDERS =
            Pattern.compile("data/((sample|secret|bad|invalid_(input|answer)s?|(in)?valid_outputs?)/.*|[^/]*)");

    /** The files that a case may have. An answer without an input is reported elsewhere, as a case that cannot run. */
    private static final Pattern CASE_FILE = Pattern.compile(
            ".*\\.(in|ans|desc|hint|interaction|png|jpe?g|svg|(in|ans)\\.(statement|download))|.*/stress-\\d+\\.out");

    private static final String OUTPUT_VALIDATORS = "output_validators/";

    List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        List<String> all = new ArrayList<>(files.below(""));
        List<String> validators = files.below(OUTPUT_VALIDATORS);
        if (settings.isLegacy()
                && validators.stream().anyMatch(KattisPrograms::isLegalSource)
                && !settings.is("custom")
                && judges.stream().noneMatch(judge -> judge.name().startsWith("output_validator"))) {
            findings.add(Finding.warning(
                    OUTPUT_VALIDATORS, "it is not run or exported, since the problem has the default validation"));
            all.removeAll(validators);
        }
        List<String> misnamed = all.stream()
                .filter(file ->
                        file.matches("(?s)data/(sample|secret)/.*\\.in") && !KattisPrograms.LEGAL_PATH.test(file))
                .toList();
        UnusedParts.some("tests", "not run or exported, since the format forbids their names", misnamed)
                .ifPresent(findings::add);
        all.removeAll(misnamed);
        UnusedParts.files(all, this::isUsed).ifPresent(findings::add);
        return findings;
    }

    boolean isUsed(String file) {
        if (FOR_PEOPLE.matcher(file).matches() || file.equals(".timelimit")) {
            return true;
        } else if (!KattisPrograms.isLegalSource(file)) {
            return false;
        } else if (file.startsWith("data/")) {
            return CASE_FOLDERS.matcher(file).matches() && belongsToCase(file);
        } else if (file.startsWith(GeneratorScript.FOLDER)) {
            return files.has(GeneratorScript.FILE);
        } else if (file.startsWith("include/")) {
            String language = file.split("/")[1];
            return language.equals("default") ? !settings.isLegacy() : files.isLanguage(language);
        }
        return USED.matcher(file).matches()
                || judges.stream().anyMatch(judge -> (file + "/").startsWith(judge.name() + "/"));
    }

    private boolean belongsToCase(String file) {
        if (KattisSettings.GROUP_FILES.contains(PackageFiles.lastPart(file))
                || CASE_FILE.matcher(file).matches()) {
            return true;
        }
        boolean isRead = file.matches("data/((in)?valid_output|bad/).*\\.out")
                || (!settings.isLegacy() && file.matches(".*\\.(out|yaml)"));
        return isRead && files.has(PackageFiles.stem(file) + ".in");
    }
}
