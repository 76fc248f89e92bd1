package dev.solverkit.core.layout;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Pairs loose files by one rule: an input and its answer have the same name, but for the words that say which is which.
 * A file that looks like test data and finds no partner becomes a case that cannot pass.
 */
final class PlainLayout {
    private static final Pattern NO_DATA = Pattern.compile(
            "(?is)(?:.*/)?(?:(?:readme|license)(?:\\.txt|\\.rst)?|thumbs\\.db|desktop\\.ini|makefile\\.in|manifest\\.in)"
                    + "|.*(?:~|\\.(?:desc|hint|md|bak|log|err|ya?ml|png|jpe?g|svg|pdf|tex|html?|py|pyc|sh|bat|c|cc|cpp|cxx"
                    + "|h|hpp|java|class|jar|kt|js|go|rs|cs|pas|rb|hs|exe|dll|so|d|prob|ctd))");

    /**
     * The first bytes of a compiler's output on Linux, macOS and Windows. Such files have names like test data: {@code
     * a.out}, {@code 1.o}.
     */
    private static final Pattern COMPILED = Pattern.compile("7f454c46|c[ef]faedfe|cafebabe|4d5a9000|213c6172");

    private final FileTree tree;
    private final Predicate<List<String>> wanted;
    private final Map<String, TestCase> cases = new HashMap<>();

    private PlainLayout(FileTree tree, Predicate<List<String>> wanted) {
        this.tree = tree;
        this.wanted = wanted;
    }

    /**
     * Returns the cases in natural order.
     *
     * @param within which files to look at
     * @param wanted which cases to keep, by their files
     */
    static List<TestCase> cases(FileTree tree, Predicate<String> within, Predicate<List<String>> wanted) {
        List<String> files = tree.names().stream()
                .filter(within)
                .filter(NO_DATA.asMatchPredicate().negate())
                .toList();
        Set<String> pairedFolders = pairedFolders(files);
        PlainLayout layout = new PlainLayout(tree, wanted);
        List<DataName> left =
                files.stream().map(file -> DataName.of(file, pairedFolders)).toList();
        left = layout.pair(left, DataName::exactKey);
        left = layout.pair(left, DataName::looseKey);
        layout.addUnpaired(left);
        return layout.cases.values().stream()
                .sorted(Comparator.comparing(TestCase::name, NaturalOrder::compare))
                .toList();
    }

    /** Makes a case of each group of files with one key, if it is clear which is the input. Returns the other files. */
    private List<DataName> pair(List<DataName> files, Function<DataName, String> key) {
        Map<String, List<DataName>> groups = new LinkedHashMap<>();
        files.forEach(file -> groups.computeIfAbsent(key.apply(file), first -> new ArrayList<>(2))
                .add(file));
        List<DataName> left = new ArrayList<>();
        for (List<DataName> group : groups.values()) {
            group.sort(Comparator.comparing(DataName::rank));
            left.addAll(pairGroup(group));
        }
        return left;
    }

    private List<DataName> pairGroup(List<DataName> group) {
        List<DataName> answers = group.stream()
                .filter(file -> file.role() == DataName.Role.ANSWER)
                .toList();
        List<DataName> inputs = group.stream()
                .filter(file -> file.role() != DataName.Role.ANSWER)
                .toList();
        if (answers.isEmpty() || inputs.isEmpty() || isTie(inputs) || isTie(answers)) {
            return group;
        }
        DataName input = inputs.get(0);
        if (input.role() == DataName.Role.UNKNOWN && (isCompiled(input) || isCompiled(answers.get(0)))) {
            return group;
        }
        add(input, Optional.of(answers.get(0).path()));
        return inputs.subList(1, inputs.size());
    }

    private void addUnpaired(List<DataName> files) {
        Set<String> caseNames = new HashSet<>(cases.keySet());
        files.stream()
                .filter(file -> file.role() == DataName.Role.INPUT)
                .forEach(file -> caseNames.add(file.caseName()));
        for (DataName file : files) {
            // A note on a case, such as 1.txt beside 1.in.
            boolean isNote = file.role() == DataName.Role.UNKNOWN
                    && caseNames.contains(file.path().replaceFirst("\\.\\w+$", ""));
            if (tree.refusal(file.path()).isPresent() || (file.looksLikeData() && !isNote && !isCompiled(file))) {
                if (file.role() != DataName.Role.ANSWER) {
                    add(file, Optional.empty());
                } else if (wanted.test(List.of(file.path()))) {
                    cases.put(
                            file.path(),
                            TestCase.notRun(file.path(), "this looks like an answer, but no input pairs with it"));
                }
            }
        }
    }

    private void add(DataName input, Optional<String> answer) {
        if (wanted.test(List.of(input.path(), answer.orElse("")))) {
            String name = input.caseName();
            while (cases.containsKey(name)) {
                name = name.equals(input.caseName()) && !name.equals(input.path()) ? input.path() : name + "'";
            }
            TestCase test =
                    tree.testCase(name, input.path(), answer.orElse(input.answerName()), false, CaseRule.DEFAULT);
            // A file with the answer's name exists, but the pairing did not choose it: it belongs to another case, or
            // was ambiguous.
            cases.put(
                    name,
                    answer.isEmpty() && test.answer().isPresent()
                            ? new TestCase(name, test.input(), Optional.empty(), Optional.empty(), test.rule())
                            : test);
        }
    }

    private boolean isCompiled(DataName file) {
        try (InputStream in = tree.source(file.path()).open()) {
            return COMPILED.matcher(HexFormat.of().formatHex(in.readNBytes(4))).matches();
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean isTie(List<DataName> byRank) {
        return byRank.size() > 1 && byRank.get(0).rank() == byRank.get(1).rank();
    }

    /** Returns the folders such as {@code in/} and {@code out/} that stand side by side. */
    private static Set<String> pairedFolders(List<String> files) {
        Map<String, Map<String, DataName.Role>> byParent = new HashMap<>();
        for (String file : files) {
            for (int from = 0, to; (to = file.indexOf('/', from)) >= 0; from = to + 1) {
                DataName.Role role = DataName.roleOfFolder(file.substring(from, to));
                if (role != DataName.Role.UNKNOWN) {
                    byParent.computeIfAbsent(file.substring(0, from), parent -> new HashMap<>())
                            .put(file.substring(0, to + 1), role);
                }
            }
        }
        return byParent.values().stream()
                .filter(folders -> Set.copyOf(folders.values()).size() == 2)
                .flatMap(folders -> folders.keySet().stream())
                .collect(toSet());
    }
}
