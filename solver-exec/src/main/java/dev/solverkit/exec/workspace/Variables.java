package dev.solverkit.exec.workspace;

import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.process.Platform;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The environment of the processes that we start. */
public final class Variables {
    private Variables() {}

    /** Returns the platform with a private temporary folder, and with some variables added. */
    public static Platform of(Platform platform, Path temporary, Map<String, String> added) {
        Map<String, String> variables = new LinkedHashMap<>(platform.environment());
        variables.keySet().removeAll(Jvm.OPTION_VARIABLES);
        variables.keySet().removeAll(Set.of("PWD", "OLDPWD"));
        // Or Python would leave __pycache__ beside its modules.
        variables.put("PYTHONDONTWRITEBYTECODE", "1");
        List.of("TMPDIR", "TMP", "TEMP").forEach(name -> variables.put(name, temporary.toString()));
        variables.putAll(added);
        return platform.with(variables);
    }

    /** Returns the absolute paths that the variables name, such as those of toolchains. */
    static List<Path> paths(Platform platform) {
        return platform.environment().keySet().stream()
                .flatMap(name -> platform.paths(name).stream())
                .map(File::new)
                .filter(file -> file.isAbsolute() && file.exists())
                .map(File::toPath)
                .toList();
    }
}
