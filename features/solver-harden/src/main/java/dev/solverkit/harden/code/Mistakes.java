package dev.solverkit.harden.code;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the places in a source where people make mistakes. The file {@code mistakes.txt} lists those mistakes. */
public final class Mistakes {
    /** A statement with one of these words does not affect the answer, and is never changed. */
    private static final Set<String> IRRELEVANT = Set.of(
            "assert",
            "static_assert",
            "cerr",
            "stderr",
            "sync_with_stdio",
            "tie",
            "reserve",
            "setrecursionlimit",
            "stack_size",
            "import",
            "operator",
            "SolverInfo",
            "Example");

    private static final List<List<Rewrite>> REWRITES = load();

    private Mistakes() {}

    /**
     * Returns the distinct changes. The kinds of mistake alternate, so that a search that is cut short has tried some
     * of each.
     */
    public static List<Change> in(TokenizedSource code) {
        List<Integer> places = places(code);
        List<List<Change>> kinds = new ArrayList<>();
        for (List<Rewrite> kind : REWRITES) {
            List<Rewrite> own = kind.stream()
                    .filter(rewrite -> rewrite.isFor(code.syntax()))
                    .toList();
            kinds.add(places.stream()
                    .flatMap(at -> own.stream().flatMap(rewrite -> rewrite.at(code, at).stream()))
                    .toList());
        }
        kinds.add(places.stream().flatMap(at -> Constants.at(code, at).stream()).toList());
        Map<List<Object>, Change> changes = new LinkedHashMap<>();
        int most = kinds.stream().mapToInt(List::size).max().orElse(0);
        for (int turn = 0; turn < most; turn++) {
            for (List<Change> kind : kinds) {
                if (turn < kind.size()) {
                    Change change = kind.get(turn);
                    changes.putIfAbsent(List.of(change.line(), change.before(), change.after()), change);
                }
            }
        }
        return List.copyOf(changes.values());
    }

    private static List<Integer> places(TokenizedSource code) {
        List<Integer> places = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= code.size(); end++) {
            if (end == code.size()
                    || TokenizedSource.BREAKS.contains(code.word(end - 1))
                    || code.is(end, Token.Kind.DIRECTIVE)
                    || code.token(end).inMacro() != code.token(end - 1).inMacro()) {
                if (!code.has(start, end, IRRELEVANT)) {
                    IntStream.range(start, end)
                            .filter(at -> !isPartOfType(code, at))
                            .forEach(places::add);
                }
                start = end;
            }
        }
        return places;
    }

    private static boolean isPartOfType(TokenizedSource code, int at) {
        return code.word(at).equals("&&") && (code.word(at - 1).equals("auto") || code.is(at - 1, Token.Kind.ANGLE));
    }

    private static List<List<Rewrite>> load() {
        List<List<Rewrite>> kinds = new ArrayList<>();
        for (String line : Resource.text("mistakes.txt").lines().toList()) {
            if (line.startsWith(" ")) {
                kinds.get(kinds.size() - 1).add(Rewrite.parse(line));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                kinds.add(new ArrayList<>());
            }
        }
        return kinds;
    }
}
