package dev.solverkit.packages.kattis;

import dev.solverkit.core.Text;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a Kattis package says about its time limit. */
record KattisTiming(PackageFiles files, KattisSettings settings, DomjudgeIni ini) {
    /** Returns the time limit as it is written. */
    Optional<String> seconds() {
        return stated().values().stream().findFirst();
    }

    PackageContents.Timing margins() {
        return settings.isLegacy()
                ? new PackageContents.Timing(
                        settings.factor("time_multiplier", 5), settings.factor("time_safety_margin", 2), 1000, false)
                : new PackageContents.Timing(
                        settings.factor("time_multipliers/ac_to_time_limit", 2),
                        settings.factor("time_multipliers/time_limit_to_tle", 1.5),
                        Math.max(1, Math.round(1000 * settings.factor("time_resolution", 1))),
                        true);
    }

    /** Warns about each file that states a different limit from the one in force. */
    List<Finding> findings() {
        Map<String, String> stated = stated();
        if (stated.isEmpty()) {
            return List.of();
        }
        String seconds = seconds().orElseThrow();
        return stated.entrySet().stream()
                .filter(other -> !Text.isDecimal(other.getValue())
                        || Double.parseDouble(other.getValue()) != Double.parseDouble(seconds))
                .map(other -> Finding.warning(
                        other.getKey(),
                        "its time limit of " + Text.clip(other.getValue(), 20) + " s is not used, since "
                                + stated.keySet().iterator().next() + " has " + seconds + " s"))
                .toList();
    }

    /**
     * Returns the limit in each file that states one. The first is in force. Legacy packages have no key for it, so
     * DOMjudge and BAPCtools keep it in the other two files.
     */
    private Map<String, String> stated() {
        Map<String, String> byFile = new LinkedHashMap<>();
        byFile.put(
                KattisSettings.DESCRIPTOR,
                settings.problem.at("/limits/time_limit").asText("").strip());
        ini.timeLimit().ifPresent(limit -> byFile.put(DomjudgeIni.FILE, limit));
        byFile.put(".timelimit", files.text(".timelimit").strip());
        byFile.values().removeIf(String::isEmpty);
        return byFile;
    }
}
