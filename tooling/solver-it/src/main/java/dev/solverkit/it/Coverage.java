package dev.solverkit.it;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IBundleCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.tools.ExecFileLoader;
import org.jacoco.report.DirectorySourceFileLocator;
import org.jacoco.report.FileMultiReportOutput;
import org.jacoco.report.IReportGroupVisitor;
import org.jacoco.report.IReportVisitor;
import org.jacoco.report.html.HTMLFormatter;

/**
 * The last step of the build: prints how many of each module's lines its own tests reach, and fails if a module is
 * below the minimum. JaCoCo's own {@code check} goal would also fail a build that leaves tests out.
 */
public final class Coverage {
    private static final Set<String> NOT_PRODUCT = Set.of("solver-testing", "solver-it", "solver-benchmarks");
    private static final Pattern MODULE = Pattern.compile("<module>(.+?)</module>");

    /** Maven leaves a property that is not set as it is written. */
    private static final Pattern NOT_SET = Pattern.compile(".*?=(|false|\\[]|\\$\\{.*})");

    private Coverage() {}

    /**
     * Takes the checkout, the folder for the report, the minimum percentage, and then as {@code name=value} each
     * setting that leaves tests out. If any such setting is on, the figures are printed but not checked.
     */
    public static void main(String[] args) throws IOException {
        Path report = Path.of(args[1]);
        int least = Integer.parseInt(args[2]);
        Optional<String> partial = Stream.of(args)
                .skip(3)
                .filter(setting -> !NOT_SET.matcher(setting).matches())
                .findFirst();

        List<String> tooLow = new ArrayList<>();
        System.out.println("Lines covered, in detail at " + report.resolve("index.html"));
        for (IBundleCoverage module : measure(modulesOf(Path.of(args[0])), report)) {
            ICounter lines = module.getLineCounter();
            // Rounded down, so that a module that fails is never shown at the limit.
            int perMille = 1000 * lines.getCoveredCount() / Math.max(1, lines.getTotalCount());
            System.out.printf(
                    Locale.ROOT,
                    "  %-22s %5.1f%% %,6d of %,6d%n",
                    module.getName(),
                    perMille / 10.0,
                    lines.getCoveredCount(),
                    lines.getTotalCount());
            if (perMille < 10 * least) {
                tooLow.add(module.getName());
            }
        }
        if (partial.isPresent()) {
            System.out.println("Coverage is not checked, since " + partial.get() + " leaves tests out.");
        } else if (!tooLow.isEmpty()) {
            System.err.println("Tests reach less than " + least + "% of the lines of " + String.join(", ", tooLow)
                    + ". Test the lines that the report shows in red.");
            System.exit(1);
        }
    }

    private static List<Path> modulesOf(Path checkout) throws IOException {
        return MODULE.matcher(Files.readString(checkout.resolve("pom.xml")))
                .results()
                .map(module -> checkout.resolve(module.group(1)))
                .toList();
    }

    /** Returns the coverage of the product's modules, and writes it as HTML pages. */
    private static List<IBundleCoverage> measure(List<Path> modules, Path report) throws IOException {
        IReportVisitor pages = new HTMLFormatter().createVisitor(new FileMultiReportOutput(report.toFile()));
        pages.visitInfo(List.of(), List.of());
        IReportGroupVisitor product = pages.visitGroup("SolverKit");
        List<IBundleCoverage> measured = new ArrayList<>();
        for (Path module : modules) {
            Path sources = module.resolve("src/main/java");
            if (Files.isDirectory(sources)
                    && !NOT_PRODUCT.contains(module.getFileName().toString())) {
                IBundleCoverage coverage = analyse(module, sources, recordedBy(module));
                product.visitBundle(coverage, new DirectorySourceFileLocator(sources.toFile(), "UTF-8", 4));
                measured.add(coverage);
            }
        }
        if (measured.isEmpty()) {
            throw new IllegalArgumentException("there is nothing to measure in the modules " + modules);
        }
        pages.visitEnd();
        return measured;
    }

    /** The Maven plugin's own tests are the real builds in {@code solver-it}, since those need the problems, whose builds use the plugin. */
    private static ExecFileLoader recordedBy(Path module) throws IOException {
        Path data = module.endsWith("solver-maven-plugin")
                ? module.resolveSibling("solver-it/target/coverage/maven.exec")
                : module.resolve("target/coverage/tests.exec");
        ExecFileLoader recorded = new ExecFileLoader();
        if (Files.exists(data)) {
            recorded.load(data.toFile());
        }
        return recorded;
    }

    private static IBundleCoverage analyse(Path module, Path sources, ExecFileLoader recorded) throws IOException {
        CoverageBuilder builder = new CoverageBuilder();
        Analyzer analyzer = new Analyzer(recorded.getExecutionDataStore(), type -> {
            // A generated class, such as the Maven plugin's help goal, has no source here.
            if (Files.exists(sources.resolve(type.getPackageName()).resolve(type.getSourceFileName()))) {
                builder.visitCoverage(type);
            }
        });
        for (Path file : filesIn(module.resolve("target/classes"), ".class")) {
            analyzer.analyzeAll(file.toFile());
        }
        return builder.getBundle(module.getFileName().toString());
    }

    private static List<Path> filesIn(Path folder, String suffix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }
}
