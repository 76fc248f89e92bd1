package dev.solverkit.exec.workspace;

import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.process.Platform;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The environment of the processes that we start. */
public final class ChildEnvironment {
    /** Makes a sanitizer's report end a solution, so that its exit code shows the fault. */
    public static final Map<String, String> OF_SOLUTIONS = Map.of("UBSAN_OPTIONS", "halt_on_error=1");

    /** A judge ignores leaks. The sanitizer's usual exit code, 1, would look like a checker's rejection. */
    private static final String ASAN_OPTIONS = "detect_leaks=0:exitcode=70";

    /**
     * Variables that would make a runtime behave differently than on a judge. Those that only say where things are
     * installed are kept.
     */
    private static final Pattern CHANGES_BEHAVIOUR = Pattern.compile(
            "PYTHON(?!(PATH|HOME|USERBASE|NOUSERSITE|PLATLIBDIR|UTF8|IOENCODING)$).*|PYPY_GC_.*|NODE_OPTIONS|RUBYOPT|PERL5OPT"
                    + "|GO(DEBUG|GC|MAXPROCS|MEMLIMIT)|RUST_MIN_STACK|MALLOC_.*|GLIBC_TUNABLES|_STDBUF_.|(A|L|UB)SAN_OPTIONS");

    private ChildEnvironment() {}

    /** Returns the platform with a private temporary folder, and with some variables added. */
    public static Platform of(Platform platform, Path temporary, Map<String, String> added) {
        Map<String, String> variables = new LinkedHashMap<>(platform.environment());
        variables.keySet().removeAll(Jvm.OPTION_VARIABLES);
        variables.keySet().removeAll(Set.of("PWD", "OLDPWD"));
        variables.keySet().removeIf(CHANGES_BEHAVIOUR.asMatchPredicate());
        variables.put("ASAN_OPTIONS", ASAN_OPTIONS);
        variables.put("LSAN_OPTIONS", "detect_leaks=0");
        // Otherwise Python would leave __pycache__ beside its modules.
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
