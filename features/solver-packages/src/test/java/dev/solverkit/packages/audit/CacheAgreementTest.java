package dev.solverkit.packages.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.report.Events;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is edited, and whatever happens to the cache, an audit says what a fresh one says. */
class CacheAgreementTest {
    /** Each file of a small package or around it, with the texts that an edit may give it. The first is the right one. */
    private static final Map<String, List<String>> FILES = new TreeMap<>(Map.of(
            "package/problem.yaml", List.of("{validation: custom, limits: {time_limit: 5}}", "limits: {time_limit: 5}"),
            "package/generators/generators.yaml",
                    List.of(
                            "data: {secret: {data: {a: gen.c 1, b: far.sh}}}",
                            "data: {secret: {data: {a: gen.c 2, b: far.sh}}}"),
            "package/generators/gen.c",
                    List.of(
                            "#include <bound.h>\nint main(int n, char **v) { __builtin_printf(\"%d\\n\", BOUND + *v[1] - 48); }"),
            "package/generators/far.sh", List.of("cat @/outside/input", "echo 4"),
            "package/input_validators/small.sh",
                    List.of("read n; [ $n -lt 10 ] && exit 42", "read n; [ $n -lt 3 ] && exit 42"),
            "package/output_validators/check.sh",
                    List.of("cmp -s - $2 && exit 42; exit 43", "exit $(cat @/outside/code)"),
            "package/submissions/accepted/a.sh", List.of("cat", "read n; echo $((n + 1))"),
            "package/submissions/wrong_answer/b.sh", List.of("echo 2", "cat"),
            "outside/bound.h", List.of("#define BOUND 1", "#define BOUND 50", "#define BOUND 5"),
            "outside/input", List.of("2", "70", "3")));

    static {
        FILES.put("outside/code", List.of("42", "43"));
    }

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void afterAnyEditAnAuditAgreesWithAFreshOne(long seed) throws IOException {
        assumeTrue(Platform.current().find("gcc").isPresent(), "gcc is not installed");
        SplittableRandom random = new SplittableRandom(seed);

        for (Map.Entry<String, List<String>> file : FILES.entrySet()) {
            write(file.getKey(), file.getValue().get(0));
        }
        List<String> edits = new ArrayList<>();
        int reused = audit("cache").reused();
        for (int round = 0; round < 12; round++) {
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                String name = List.copyOf(FILES.keySet()).get(random.nextInt(FILES.size()));
                String text = FILES.get(name).get(random.nextInt(FILES.get(name).size()));
                write(name, text);
                edits.add(name + ": " + text);
            }
            if (round % 3 == 2) {
                damageTheCache(random);
            }
            AuditReport cached = audit("cache");
            reused += cached.reused();

            assertThat(outcome(cached)).as("%s", edits).isEqualTo(outcome(audit("empty cache " + round)));
        }
        assertThat(reused).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"outside/bound.h, #define BOUND 50", "outside/input, 70", "outside/code, 43"})
    void aFileOutsideThePackageIsNoticed(String name, String text) throws IOException {
        assumeTrue(Platform.current().find("gcc").isPresent(), "gcc is not installed");
        for (Map.Entry<String, List<String>> file : FILES.entrySet()) {
            write(file.getKey(), file.getValue().get(file.getKey().endsWith("check.sh") ? 1 : 0));
        }

        List<?> before = outcome(audit("cache"));
        write(name, text);

        assertThat(outcome(audit("cache"))).isNotEqualTo(before).isEqualTo(outcome(audit("empty cache")));
    }

    @Test
    void aFileAmongTheArgumentsOfAValidatorIsNoticed() throws IOException {
        write("package/problem.yaml", "{validation: custom, validator_flags: '@/code', limits: {time_limit: 5}}");
        write("package/output_validators/check.sh", "exit $(cat $4)");
        write("package/submissions/accepted/a.sh", "cat");
        write("package/data/secret/1.in", "1");
        write("package/data/secret/1.ans", "1");
        write("code", "42");
        List<?> before = outcome(audit("cache"));
        write("code", "43");

        assertThat(outcome(audit("cache"))).isNotEqualTo(before).isEqualTo(outcome(audit("empty cache")));
    }

    /** Changes one bit in about half of the files. */
    private void damageTheCache(SplittableRandom random) throws IOException {
        try (Stream<Path> all = Files.walk(root.resolve("cache"))) {
            for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
                byte[] bytes = Files.readAllBytes(file);
                if (bytes.length > 0 && random.nextBoolean()) {
                    bytes[random.nextInt(bytes.length)] ^= 1;
                    Files.write(file, bytes);
                }
            }
        }
    }

    private static List<?> outcome(AuditReport report) {
        return List.of(
                report.findings().stream()
                        .map(finding -> finding.subject() + finding.message())
                        .toList(),
                report.submissions().stream()
                        .flatMap(row -> row.results().stream())
                        .map(result -> result.name() + result.verdict() + result.excerpts())
                        .toList());
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text.replace("@", root.toString()) + "\n");
    }

    private AuditReport audit(String cache) throws IOException {
        Map<String, String> variables = new HashMap<>(Platform.current().environment());
        variables.put("C_INCLUDE_PATH", root.resolve("outside").toString());
        Toolchain toolchain = new Toolchain(
                Platform.current().with(variables), Optional.of(root.resolve(cache)), Advisor.SILENT, languages -> {});
        return new Audit(new Events(), toolchain, Formats.installed()).run(root.resolve("package"));
    }
}
