package dev.solverkit.runner.command;

import dev.solverkit.core.Event;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.process.Platform;
import dev.solverkit.core.stress.StressOptions;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.core.verify.Verifier;
import dev.solverkit.packages.AuditReport;
import dev.solverkit.runner.host.Plugins;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Checks a solver's jar as the Maven goal does, and gives the result as that of a package. */
final class JarCheck {
    private static final StressOptions STRESS = StressOptions.of(1, 500);

    private final Plugins plugins;

    @Inject
    JarCheck(Plugins plugins) {
        this.plugins = plugins;
    }

    AuditReport run(Path jar, Platform platform, Consumer<Event> listeners) throws IOException {
        String name = String.valueOf(jar.getFileName());
        List<AuditReport.Finding> findings = new ArrayList<>();
        Verifier verifier = new Verifier(
                listeners.andThen(event -> {
                    if (event instanceof Fault fault) {
                        findings.add(
                                AuditReport.Finding.of(AuditReport.Kind.UNEXPECTED, fault.subject(), fault.message()));
                    }
                }),
                platform);
        Path cases = jar.toAbsolutePath().resolveSibling("../src/test/cases").normalize();
        if (!verifier.verify(jar, problemsOfVariants(jar), cases, STRESS)) {
            findings.add(AuditReport.Finding.of(AuditReport.Kind.UNEXPECTED, name, "it is not fit to ship"));
        }
        return new AuditReport(name, List.of(), Optional.empty(), List.of(), List.of(), findings);
    }

    /** Returns the loaded jars that hold them. A copy of the jar itself would clash with it. */
    private List<Path> problemsOfVariants(Path jar) {
        try (Catalog own = Catalog.load(List.of(jar), skipped -> {})) {
            return plugins.catalog().solvers().stream()
                    .filter(solver -> !own.has(solver.id())
                            && own.solvers().stream()
                                    .anyMatch(variant -> variant.problemId().equals(solver.id())))
                    .map(solver -> solver.plugin().classPath().get(0))
                    .distinct()
                    .toList();
        }
    }
}
