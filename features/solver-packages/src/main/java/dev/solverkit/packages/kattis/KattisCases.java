package dev.solverkit.packages.kattis;

import static dev.solverkit.packages.model.PackageFiles.stem;

import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Comparison;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.packages.model.PackageFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the cases in the folder {@code data} of a Kattis package, each with its arguments and its comparison. */
final class KattisCases {
    static final String DATA = "data/";

    private final PackageFiles files;
    private final KattisSettings settings;
    private final boolean hasCustomValidator;
    private final Map<List<List<String>>, CaseRule> rules = new HashMap<>();

    KattisCases(PackageFiles files, KattisSettings settings, boolean hasCustomValidator) {
        this.files = files;
        this.settings = settings;
        this.hasCustomValidator = hasCustomValidator;
    }

    /** Returns the cases of the files that the predicate selects by their paths below {@code data/}. */
    List<TestCase> select(Predicate<String> wanted) {
        return files.below(DATA).stream()
                .map(file -> file.substring(DATA.length()))
                .filter(wanted.and(KattisPrograms.LEGAL_PATH))
                .flatMap(file -> caseOf(file).stream())
                // Lexicographic within each folder, so the separator has to sort first.
                .sorted(Comparator.comparing(test -> test.name().replace('/', '\0')))
                .toList();
    }

    /** Returns the cases in BAPCtools' former folder {@code data/bad} whose invalid file has an ending. That is the last of a case's input, answer and output. */
    List<TestCase> bad(String ending) {
        return select(file -> file.matches("bad/.*\\.in")).stream()
                .filter(test -> Stream.of(".out", ".ans", ".in")
                        .filter(own -> files.has(DATA + test.name() + own))
                        .findFirst()
                        .equals(Optional.of(ending)))
                .toList();
    }

    CaseRule rule(String name) {
        if (files.tree.hasFolder(files.root + DATA + name + ".files/")) {
            throw Settings.unsupported(DATA + name, "files for each case");
        }
        List<String> flags = new ArrayList<>(KattisSettings.words(settings.problem.path("validator_flags")));
        flags.addAll(KattisSettings.words(settings.ofCase(name, "output_validator_args", "output_validator_flags")));
        List<String> arguments = KattisSettings.words(settings.ofCase(name, "args"));
        return rules.computeIfAbsent(
                List.of(flags, arguments),
                key -> new CaseRule(
                        hasCustomValidator ? Comparison.DEFAULT : KattisFlags.parse(flags), flags, arguments));
    }

    private Optional<TestCase> caseOf(String file) {
        String name = stem(file);
        Predicate<String> has = ending -> files.has(DATA + name + ending);
        if (file.endsWith(".in") && !file.contains("/")) {
            return Optional.of(TestCase.notRun(file, "the format runs only what is in data/sample and data/secret"));
        }
        if (file.endsWith(".in") && !file.contains(".files/")) {
            // A case that was saved in version 1 of our format has .out for its answer, even in a package.
            boolean saved = name.matches(".*/stress-\\d+") && !has.test(".ans") && has.test(".out");
            String path = files.root + DATA + name;
            return Optional.of(
                    files.tree.testCase(name, path + ".in", path + (saved ? ".out" : ".ans"), true, rule(name)));
        }
        if (has.test(".in") || file.contains(".files/")) {
            return Optional.empty();
        }
        Optional<String> refusal = files.tree.refusal(files.root + DATA + file);
        if (refusal.isPresent() && name.equals(file)) {
            return Optional.of(TestCase.notRun(file, refusal.get()));
        }
        // A sample may be only for the statement, or for download.
        boolean shown =
                Stream.of(".in.statement", ".in.download", ".interaction").anyMatch(has);
        return file.matches(".*\\.(ans|out|inp|(in|ans|out)\\.txt)") && !shown
                ? Optional.of(TestCase.notRun(
                        file, "this looks like test data, but the format runs only NAME.in with NAME.ans"))
                : Optional.empty();
    }
}
