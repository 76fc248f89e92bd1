package dev.solverkit.packages.kattis;

import dev.solverkit.core.Text;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.util.ArrayList;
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

    /** Warns about each file that states a different limit from the one in force, and about a limit that the format does not allow. */
    List<Finding> findings() {
        Map<String, String> stated = stated();
        if (stated.isEmpty()) {
            return List.of();
        }
        String file = stated.keySet().iterator().next();
        String seconds = seconds().orElseThrow();
        List<Finding> findings = new ArrayList<>();
        stated.forEach((other, limit) -> {
            if (!Text.isDecimal(limit) || Double.parseDouble(limit) != Double.parseDouble(seconds)) {
                findings.add(Finding.warning(
                        other,
                        "its time limit of " + Text.clip(limit, 20) + " s is not used, since " + file + " has "
                                + seconds + " s"));
            }
        });
        long step = margins().stepMillis();
        if (settings.isFinal() && Settings.limit(seconds, 1000, file) % step != 0) {
            findings.add(Finding.notReady(
                    file,
                    "the time limit of " + seconds + " s must be a multiple of limits.time_resolution, which is "
                            + Text.time(step)));
        }
        return findings;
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
