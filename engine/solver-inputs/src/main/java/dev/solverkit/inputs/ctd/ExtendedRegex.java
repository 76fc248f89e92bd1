package dev.solverkit.inputs.ctd;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.reads.ReadValues;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A POSIX extended regular expression, compiled to a deterministic automaton. It finds the longest match in linear
 * time, and can generate matches. Not thread-safe.
 */
final class ExtendedRegex {
    /**
     * Matches a regex such as {@code [a-z]{1,100000}}. Its count is enforced as a range of lengths, because the
     * automaton would need a state for each repetition.
     */
    private static final Pattern COUNTED =
            Pattern.compile("(?s)\\^?(?:" + PosixSyntax.LETTER + ")++(\\{(\\d{1,9})(,?)(\\d{0,9})})\\$?");

    /** The maximum length of a generated match, if the regex sets none. */
    private static final int MAX_DRAWN = 100_000;

    private final String text;

    /** Accepts the matches that need no {@code $}. */
    private final Automaton anywhere;

    /** Accepts the matches that may end the input. */
    private final Automaton atEnd;

    private final int shortest;
    private final int longest;

    /** A cache of the letters on the transitions out of each state. */
    private final Map<State, String> letters = new HashMap<>();

    private final Map<State, Integer> stepsToEnd = new HashMap<>();

    ExtendedRegex(String text) {
        this.text = text;
        String body = text;
        Matcher counted = COUNTED.matcher(body);
        if (counted.matches()) {
            body = text.substring(0, counted.start(1)) + "*" + text.substring(counted.end(1));
            int before = PosixSyntax.countLetters(body) - 1;
            shortest = before + Integer.parseInt(counted.group(2));
            longest = counted.group(3).isEmpty()
                    ? shortest
                    : counted.group(4).isEmpty() ? Integer.MAX_VALUE : before + Integer.parseInt(counted.group(4));
        } else {
            shortest = 0;
            longest = Integer.MAX_VALUE;
        }
        try {
            anywhere = PosixSyntax.compile(body, false);
            atEnd = text.contains("$") ? PosixSyntax.compile(body, true) : anywhere;
            if (atEnd.isEmpty()) {
                throw new IllegalArgumentException("nothing matches it");
            }
        } catch (IllegalArgumentException e) {
            throw CtdFault.ofScript("\"" + text + "\" is no regular expression that can be used:  " + e.getMessage());
        }
    }

    String text() {
        return text;
    }

    /** Returns the length of the longest match that starts at {@code from}, or -1. */
    int longestMatch(String input, int from) {
        int rest = input.length() - from;
        return text.contains("$") && longestMatch(atEnd, input, from) == rest
                ? rest
                : longestMatch(anywhere, input, from);
    }

    private int longestMatch(Automaton automaton, String input, int from) {
        int found = -1;
        State state = automaton.getInitialState();
        for (int length = 0; state != null && length <= longest; length++) {
            found = state.isAccept() && length >= shortest ? length : found;
            state = from + length < input.length() ? state.step(input.charAt(from + length)) : null;
        }
        return found;
    }

    /** Generates a match: a random walk of a drawn length, and then a shortest path to an accepting state. */
    String draw(ReadValues reads, int site) {
        if (stepsToEnd.isEmpty()) {
            computeStepsToEnd();
        }
        long wanted = reads.number(site, shortest, Math.min(longest, Math.max(shortest, MAX_DRAWN)));
        StringBuilder word = new StringBuilder();
        State state = atEnd.getInitialState();
        while (!state.isAccept()
                || (word.length() < wanted && !state.getTransitions().isEmpty())) {
            String options = word.length() < wanted
                    ? letters.computeIfAbsent(state, from -> letters(from, target -> true))
                    : lettersTowardsEnd(state);
            word.append(options.charAt(reads.letter(site, options.length())));
            state = state.step(word.charAt(word.length() - 1));
        }
        return word.toString();
    }

    private String lettersTowardsEnd(State state) {
        return letters(state, target -> steps(target) < steps(state));
    }

    private int steps(State state) {
        return stepsToEnd.getOrDefault(state, Integer.MAX_VALUE);
    }

    private void computeStepsToEnd() {
        Map<State, List<State>> sources = new HashMap<>();
        atEnd.getStates()
                .forEach(state -> state.getTransitions()
                        .forEach(step -> sources.computeIfAbsent(step.getDest(), first -> new ArrayList<>())
                                .add(state)));
        Deque<State> next = new ArrayDeque<>(atEnd.getAcceptStates());
        next.forEach(state -> stepsToEnd.put(state, 0));
        while (!next.isEmpty()) {
            State state = next.remove();
            for (State source : sources.getOrDefault(state, List.of())) {
                if (stepsToEnd.putIfAbsent(source, steps(state) + 1) == null) {
                    next.add(source);
                }
            }
        }
    }

    /**
     * Returns the letters that lead to a wanted state, letters and digits first. If any is printable, the others are
     * left out.
     */
    private static String letters(State state, Predicate<State> isWanted) {
        List<Transition> steps = state.getSortedTransitions(false);
        Supplier<IntStream> all = () -> steps.stream()
                .filter(step -> isWanted.test(step.getDest()))
                .flatMapToInt(step -> IntStream.rangeClosed(step.getMin(), Math.min(step.getMax(), 0xFF)));
        IntPredicate isPrinted = letter -> letter >= ' ' && letter <= '~';
        return (all.get().anyMatch(isPrinted) ? all.get().filter(isPrinted) : all.get())
                .boxed()
                .sorted(Comparator.comparing(letter -> !Character.isLetterOrDigit(letter)))
                .map(Character::toString)
                .collect(joining());
    }
}
