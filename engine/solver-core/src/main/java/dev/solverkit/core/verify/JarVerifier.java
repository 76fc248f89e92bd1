package dev.solverkit.core.verify;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.search.Stress;
import dev.solverkit.core.search.StressOptions;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs every check on a solver's jar, loaded as the runner would load it. */
public final class JarVerifier {
    private final Consumer<Event> events;
    private final Toolchain toolchain;
    private final Judge judge;
    private final Stress stress;

    /** Emits what {@link Judge} and {@link Stress} emit, and each {@link Fault}. */
    public JarVerifier(Consumer<Event> events, Toolchain toolchain, Formats formats) {
        this.toolchain = toolchain;
        this.events = events;
        judge = new Judge(events, toolchain, formats);
        stress = new Stress(events, toolchain, formats);
    }

    /**
     * Checks the jar's packaging, and each of its solvers against its examples, its cases and its brute force. Tells
     * whether all passed.
     *
     * @param dependencies the jars that the jar was built with. They may hold the problems of its variants
     * @param cases a folder that may have a subfolder of test data for each id
     */
    public boolean verify(Path jar, List<Path> dependencies, Path cases, StressOptions options) throws IOException {
        String name = String.valueOf(jar.getFileName());
        List<Fault> faults = new ArrayList<>();
        Path realJar = jar.toRealPath();
        List<Path> plugins =
                Stream.concat(Stream.of(realJar), dependencies.stream()).toList();
        try (Catalog catalog =
                Catalog.ofClassPaths(plugins.stream().map(List::of).toList(), skipped -> {
                    // Most dependencies are libraries, and have no solver.
                    if (skipped.jar().equals(realJar)) {
                        faults.add(new Fault(name, "loading", skipped.reason()));
                    }
                })) {
            List<PluginSolver> own = catalog.solvers().stream()
                    .filter(solver -> solver.jar().equals(realJar))
                    .toList();
            Set<String> listed =
                    own.stream().map(solver -> solver.type().getName()).collect(Collectors.toSet());
            faults.addAll(Packaging.faults(realJar, listed, dependencies));
            if (own.isEmpty() && faults.isEmpty()) {
                faults.add(new Fault(name, "loading", "it has only extensions, and no solver to check"));
            }
            strayCase(cases, own)
                    .ifPresent(file -> faults.add(new Fault(
                            name,
                            "cases",
                            file + " is not in the folder of an id of this jar, so nothing would run it")));
            faults.forEach(events);
            boolean passed = faults.isEmpty();
            for (int index = 0; faults.isEmpty() && index < own.size(); index++) {
                passed &= check(catalog, own.get(index).id(), cases, options);
            }
            return passed;
        }
    }

    private boolean check(Catalog catalog, String id, Path cases, StressOptions options) throws IOException {
        try {
            return check(Subject.of(catalog, id), cases.resolve(id), options);
        } catch (UsageException e) {
            return fail(id, "setup", toolchain.advisor().describe(e));
        } catch (NoVerdictException e) {
            return fail(id, "no verdict", e.getMessage() + "\n" + e.detail());
        }
    }

    private boolean check(Subject subject, Path cases, StressOptions options) throws IOException {
        PluginProblem plugin = subject.plugin().orElseThrow();
        boolean verifiable = subject.problem().helpers().reference().isPresent()
                && !(plugin.solver().equals(plugin.definition())
                        && plugin.solver().isOnlyRules());
        boolean passed = true;
        try (Problem examples = plugin.examples()) {
            if (!examples.tests().cases().isEmpty()) {
                passed = judge.test(subject, examples, TestOptions.DEFAULT).passed()
                        && isRepeatable(subject, examples.tests());
            } else if (!verifiable && !Files.isDirectory(cases)) {
                return fail(
                        subject.name(),
                        "coverage",
                        "it has nothing to be checked against. Add examples/" + subject.name()
                                + "/1.in and 1.out to the resources, or implement Verifiable");
            }
        }
        if (Files.isDirectory(cases)) {
            passed &= judge.test(subject, cases, TestOptions.DEFAULT).passed();
        }
        // Stress runs even after a failed case, since it finds a smaller input to show.
        return (!verifiable || survives(subject, options)) && passed;
    }

    /** A generator that makes only one input can time a solution, but cannot show that a jar is right. */
    private boolean survives(Subject subject, StressOptions options) throws IOException {
        StressReport report = stress.run(subject, options);
        return report.passed()
                && (report.count() > 1
                        || Long.valueOf(1).equals(options.count())
                        || fail(
                                subject.name(),
                                "coverage",
                                "its generator makes only one input. Let it take its values from the Choices"));
    }

    private boolean isRepeatable(Subject subject, Suite examples) throws IOException {
        return Repeatability.fault(subject, examples, toolchain)
                .map(fault -> fail(subject.name(), "repeatability", fault))
                .orElse(true);
    }

    private boolean fail(String id, String check, String message) {
        events.accept(new Fault(id, check, message));
        return false;
    }

    private static Optional<Path> strayCase(Path cases, List<PluginSolver> solvers) throws IOException {
        try (Stream<Path> files = Files.isDirectory(cases) ? Files.walk(cases) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(".in"))
                    .filter(file -> solvers.stream().noneMatch(solver -> file.startsWith(cases.resolve(solver.id()))))
                    .findFirst();
        }
    }
}
