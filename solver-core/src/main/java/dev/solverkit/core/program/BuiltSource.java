package dev.solverkit.core.program;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.process.Running;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A source that has been built, and the commands that run it.
 *
 * @param filling the placeholders that name its files
 * @param drawn whether its randomness is to be supplied
 */
record BuiltSource(Program.Source source, Map<String, List<String>> filling, Path out, boolean drawn) {
    /** Leaves an interpreter some of its stack for its own frames, and a collector some room for garbage. */
    private static final double USABLE_SHARE = 0.9;

    static final List<String> PLAIN_JAVA = List.of("{java}", "-cp", "{out}", "{class}");

    /** Only quick runs count on a fast path, and compiling them well would take longer than they do. */
    private static final List<String> QUICK_JIT = List.of("-XX:TieredStopAtLevel=1");

    Executable executable(Optional<Path> home, Scratch scratch) throws IOException {
        Language language = source.language();
        List<String> run = language.words("run");
        Optional<WorkerProcess.Starter> server = Optional.empty();
        if (run.equals(PLAIN_JAVA)) {
            if (new JavaClasses(out).canShareAJvm()) {
                server = Optional.of(
                        Jvm.worker(requireNonNull(filling.get("class")).get(0), List.of(out), QUICK_JIT));
            }
            run = drawn ? List.of("{java}", "-cp", "{out}" + File.pathSeparator + "{core}", "{class}") : run;
        } else if (language.id().equals("python3") && run.contains("{source}")) {
            String host = SupportFiles.unpack(scratch).resolve("host.py").toString();
            List<String> plain = run;
            if (Running.isMeasured()) {
                server = Optional.of(
                        (socket, limits, files) -> command(beforeSource(plain, host, socket.toString()), limits)
                                .words());
            }
            run = drawn ? beforeSource(run, host, "-") : run;
        } else if (run.equals(List.of("{out}/main")) && Running.isMeasured()) {
            server = Optional.of(new NativeHost(out.resolve("main"), scratch));
        }
        List<String> words = run;
        return new Executable(
                source.name(),
                limits -> command(words, limits),
                source.arguments(),
                home,
                language.text("outOfMemory"),
                server);
    }

    private static List<String> beforeSource(List<String> run, String... words) {
        List<String> longer = new ArrayList<>(run);
        longer.addAll(run.indexOf("{source}"), List.of(words));
        return longer;
    }

    private Executable.Command command(List<String> run, Limits limits) {
        Language language = source.language().with("run", run);
        Map<String, List<String>> all = new HashMap<>(filling);
        all.put("core", List.of(drawn ? OwnJars.classPathOfWorker() : ""));
        all.put("memoryMB", List.of(String.valueOf(limits.memoryBytes() / Limits.MEGABYTE)));
        all.put("usableKB", List.of(String.valueOf((long) (USABLE_SHARE * limits.memoryBytes() / 1024))));
        List<String> words = language.command("run", all);
        Compilation.requireInstalled(words.get(0), source.name(), language);
        Map<String, String> environment = new HashMap<>();
        for (String assignment : language.command("environment", all)) {
            environment.put(assignment.replaceFirst("=.*", ""), assignment.substring(assignment.indexOf('=') + 1));
        }
        return new Executable.Command(words, environment);
    }
}
