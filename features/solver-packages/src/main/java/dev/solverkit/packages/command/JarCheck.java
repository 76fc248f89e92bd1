package dev.solverkit.packages.command;

import dev.solverkit.SolverKit;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks a solver's jar as the Maven goal does, and reports the result in the same form as a package's. */
final class JarCheck {
    private static final long SEED = 1;
    private static final long INPUTS = 500;

    private final Solvers solvers;

    private final SolverKit kit;

    /** The findings about the jar that is being checked. */
    private final List<Finding> findings = new ArrayList<>();

    @Inject
    JarCheck(Solvers solvers, SolverKit kit) {
        this.solvers = solvers;
        this.kit = kit;
    }

    /** Records a fault that the verifier has reported. */
    void add(Fault fault) {
        findings.add(Finding.of(Finding.Kind.UNEXPECTED, fault.subject(), fault.message()));
    }

    AuditReport run(Path jar) throws IOException {
        String name = String.valueOf(jar.getFileName());
        findings.clear();
        Path cases = jar.toAbsolutePath().resolveSibling("../src/test/cases").normalize();
        if (!kit.verifyJar(jar, problemsOfVariants(jar), cases, SEED, INPUTS)) {
            findings.add(Finding.of(Finding.Kind.UNEXPECTED, name, "it is not fit to ship"));
        }
        return AuditReport.of(name, findings);
    }

    /**
     * Returns the loaded jars with the problems of which this jar has variants. A copy of the jar itself would clash
     * with it.
     */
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
