package dev.solverkit.packages.command;

import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.core.stress.StressOptions;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.core.verify.Verifier;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks a solver's jar as the Maven goal does, and gives the result as that of a package. */
final class JarCheck {
    private static final StressOptions STRESS = StressOptions.of(1, 500);

    private final Solvers solvers;

    private final Provider<Verifier> verifier;

    /** Those of the jar that is being checked. */
    private final List<Finding> findings = new ArrayList<>();

    @Inject
    JarCheck(Solvers solvers, Provider<Verifier> verifier) {
        this.solvers = solvers;
        this.verifier = verifier;
    }

    /** Takes each fault that the verifier tells of. */
    void add(Fault fault) {
        findings.add(Finding.of(Finding.Kind.UNEXPECTED, fault.subject(), fault.message()));
    }

    AuditReport run(Path jar) throws IOException {
        String name = String.valueOf(jar.getFileName());
        findings.clear();
        Path cases = jar.toAbsolutePath().resolveSibling("../src/test/cases").normalize();
        if (!verifier.get().verify(jar, problemsOfVariants(jar), cases, STRESS)) {
            findings.add(Finding.of(Finding.Kind.UNEXPECTED, name, "it is not fit to ship"));
        }
        return AuditReport.of(name, findings);
    }

    /** Returns the loaded jars that hold them. A copy of the jar itself would clash with it. */
    private List<Path> problemsOfVariants(Path jar) {
        try (Catalog own = Catalog.load(List.of(jar), skipped -> {})) {
            return solvers.catalog().solvers().stream()
                    .filter(solver -> !own.has(solver.id())
                            && own.solvers().stream()
                                    .anyMatch(variant -> variant.problemId().equals(solver.id())))
                    .map(solver -> solver.plugin().classPath().get(0))
                    .distinct()
                    .toList();
        }
    }
}
