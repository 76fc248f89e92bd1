import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.solverkit.Job;
import dev.solverkit.SolverKit;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.plugin.Catalog;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@TestMethodOrder(MethodOrderer.MethodName.class)
class EmbeddingTest {
    /** It comes first, since SLF4J would warn only once that it has no provider. */
    @Test
    void aKitPrintsNothing() throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(printed));
        try (SolverKit kit = SolverKit.configure()
                .plugins(Path.of(System.getProperty("jar")))
                .create()) {
            assertTrue(kit.stress(Job.of("powers").count(20)).passed());
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertEquals("", printed.toString());
    }

    @Test
    void theCoreJudgesAJarWithoutTheRunner() throws Exception {
        Path jar = Path.of(System.getProperty("jar"));
        try (Catalog catalog = Catalog.load(List.of(jar), skipped -> {})) {
            TestReport report = new Judge(event -> {}).test(Subject.of(catalog, "powers"), TestOptions.DEFAULT);

            assertTrue(report.passed());
            assertEquals(3, report.cases().size());
        }
    }
}
