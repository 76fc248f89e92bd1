package dev.solverkit.packages.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Text;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageFiles;
import dev.solverkit.packages.model.UnusedParts;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Checks the test data of a Kattis package against the rules of the format. */
record KattisData(PackageFiles files, KattisSettings settings) {
    private static final String DATA = "data/";
    private static final String SECRET = DATA + "secret";

    /** Checks the cases on which submissions are judged. */
    List<Finding> findings(List<TestCase> all) {
        List<TestCase> cases = all.stream()
                .filter(test -> files.has(DATA + test.name() + ".in"))
                .toList();
        List<Finding> findings = new ArrayList<>(emptyGroups(cases));
        Map<Flaw, List<String>> flawed = new TreeMap<>();
        Map<List<Object>, Map<String, String>> targetsByInput = new LinkedHashMap<>();
        for (TestCase test : cases) {
            String input = DATA + test.name() + ".in";
            try {
                for (String file : List.of(input, DATA + test.name() + ".ans")) {
                    for (Flaw flaw : files.has(file) ? Flaw.of(files.tree.source(files.root + file)) : Set.<Flaw>of()) {
                        flawed.computeIfAbsent(flaw, first -> new ArrayList<>()).add(file);
                    }
                }
                targetsByInput
                        .computeIfAbsent(
                                List.of(
                                        Fingerprint.of(List.of(test.input().source())),
                                        test.rule().arguments()),
                                first -> new LinkedHashMap<>())
                        .putIfAbsent(files.tree.target(files.root + input), test.name());
            } catch (IOException e) {
                // Judging hits the same fault, and reports it.
            }
        }
        flawed.forEach((flaw, names) -> UnusedParts.some("data", flaw.words, names)
                .map(Finding::stoppingExport)
                .ifPresent(findings::add));
        List<String> copies = targetsByInput.values().stream()
                .filter(targets -> targets.size() > 1)
                .map(targets -> Text.some(List.copyOf(targets.values()), 4).replace(", ", " = "))
                .toList();
        UnusedParts.some("data", "equal inputs that are not links", copies).ifPresent(findings::add);
        return findings;
    }

    private List<Finding> emptyGroups(List<TestCase> cases) {
        Predicate<String> isEmpty =
                folder -> cases.stream().noneMatch(test -> (DATA + test.name()).startsWith(folder + "/"));
        if (isEmpty.test(SECRET)) {
            return List.of(Finding.fault(SECRET, "it has no test case, and the format demands one"));
        }
        return files.below(SECRET + "/").stream()
                .filter(file -> KattisSettings.GROUP_FILES.contains(PackageFiles.lastPart(file)))
                .filter(KattisPrograms.LEGAL_PATH)
                .filter(file -> !settings.file(file).has("static_validation_score"))
                .map(PackageFiles::groupOf)
                .filter(isEmpty)
                .map(group -> settings.isFinal()
                        ? Finding.fault(group, "the group has no test case")
                        : Finding.notReady(group, "the group has no test case"))
                .toList();
    }

    /** What the format forbids in a text file. */
    private enum Flaw {
        BOM("a byte order mark"),
        CR("a CR, as in CRLF line ends"),
        OPEN_LINE("no newline at the end");

        private final String words;

        Flaw(String words) {
            this.words = words;
        }

        /** A file with a zero byte is binary, and has no flaws. */
        static Set<Flaw> of(ByteSource file) throws IOException {
            Set<Flaw> flaws = new HashSet<>();
            String last = "";
            try (InputStream in = file.open()) {
                for (String part = next(in); !part.isEmpty(); last = part, part = next(in)) {
                    if (part.indexOf(0) >= 0) {
                        return Set.of();
                    }
                    if (last.isEmpty() && part.startsWith("\u00EF\u00BB\u00BF")) {
                        flaws.add(BOM);
                    }
                    if (part.indexOf('\r') >= 0) {
                        flaws.add(CR);
                    }
                }
            }
            if (!last.isEmpty() && !last.endsWith("\n")) {
                flaws.add(OPEN_LINE);
            }
            return flaws;
        }

        private static String next(InputStream in) throws IOException {
            return new String(in.readNBytes(1 << 16), ISO_8859_1);
        }
    }
}
