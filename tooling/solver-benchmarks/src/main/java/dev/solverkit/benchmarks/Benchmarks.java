package dev.solverkit.benchmarks;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs the benchmarks, and prints each ratio beside its target. */
public final class Benchmarks {
    private Benchmarks() {}

    /**
     * The arguments are the distribution's folder, a folder to work in, and a regex for the names of the groups to run.
     */
    public static void main(String[] args) throws Exception {
        ProcessTimer timer = new ProcessTimer(Path.of(args[0]), Path.of(args[1]));
        Map<String, Callable<List<Ratio>>> groups = new LinkedHashMap<>();
        groups.put("start", new StartUp(timer)::measure);
        groups.put("lines", new EachLine(timer)::measure);
        groups.put("engine", new Engine(timer)::measure);
        groups.put("judging", new Judging(timer)::measure);
        groups.put("programs", new PlainSources(timer)::measure);
        groups.put("packages", new Packages(timer)::measure);
        groups.put("reuse", new Reverifying(timer)::measure);
        groups.put("editing", new EditAndTest(timer)::measure);
        groups.put("harden", new Hardening(timer)::measure);
        groups.put("large", new LargeJobs(timer)::measure);
        groups.put("java", new JavaCode(timer)::measure);
        System.out.printf(
                "Java %s, %s %s, %d cores%n",
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        for (Map.Entry<String, Callable<List<Ratio>>> group : groups.entrySet()) {
            if (group.getKey().matches(args[2])) {
                group.getValue().call().forEach(ratio -> System.out.println(ratio.line()));
            }
        }
    }
}
