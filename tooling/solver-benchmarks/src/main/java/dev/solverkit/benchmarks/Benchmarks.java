package dev.solverkit.benchmarks;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs the benchmarks, and prints each ratio beside its target. */
public final class Benchmarks {
    private Benchmarks() {}

    /** Takes the distribution, a folder to work in, and a pattern for the groups to run. */
    public static void main(String[] args) throws Exception {
        Workbench workbench = new Workbench(Path.of(args[0]), Path.of(args[1]));
        Map<String, Callable<List<Ratio>>> groups = new LinkedHashMap<>();
        groups.put("start", new StartUp(workbench)::measure);
        groups.put("lines", new EachLine(workbench)::measure);
        groups.put("queries", Queries::measure);
        groups.put("engine", Engine::measure);
        groups.put("rules", new GameRules(workbench)::measure);
        groups.put("guess", new Guessing(workbench)::measure);
        groups.put("judging", new Judging(workbench)::measure);
        groups.put("programs", new PlainSources(workbench)::measure);
        groups.put("packages", new Packages(workbench)::measure);
        groups.put("reuse", new Reverifying(workbench)::measure);
        groups.put("editing", new Editing(workbench)::measure);
        groups.put("harden", new Hardening(workbench)::measure);
        groups.put("inputs", new DerivedInputs(workbench)::measure);
        groups.put("java", new JavaCode(workbench)::measure);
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
