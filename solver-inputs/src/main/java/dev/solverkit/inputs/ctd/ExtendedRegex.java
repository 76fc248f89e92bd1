package dev.solverkit.inputs.ctd;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.reads.Reads;
import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A POSIX extended regular expression, as a finite automaton. It takes the longest match, in linear time. */
final class ExtendedRegex {
    private static final String BRACKETS = "\\[\\^?+\\]?+(?:\\[:\\w+:\\]|[^\\]])*+\\]";
    private static final String LETTER = BRACKETS + "|\\\\.|[^\\\\\\[(){|?*+^$]";
    private static final Pattern PIECE = Pattern.compile("(?s)(" + LETTER + ")|\\{\\d+(?:,\\d*)?}|.");
    private static final Pattern MEMBER = Pattern.compile("(?s)\\[:(\\w+):\\]|(.)(?:-(.))?");

    /** A count after single letters is kept apart from the automaton, which would need a state for each repetition. */
    private static final Pattern COUNTED = Pattern.compile("(?s)(?:" + LETTER + ")++(\\{(\\d{1,9})(,?)(\\d{0,9})})");

    private static final Map<String, String> CLASSES = Map.ofEntries(
            Map.entry("alpha", "a-zA-Z"),
            Map.entry("digit", "0-9"),
            Map.entry("alnum", "a-zA-Z0-9"),
            Map.entry("upper", "A-Z"),
            Map.entry("lower", "a-z"),
            Map.entry("space", "\t-\r "),
            Map.entry("blank", "\t "),
            Map.entry("punct", "!-/:-@[-`{-~"),
            Map.entry("print", " -~"),
            Map.entry("graph", "!-~"),
            Map.entry("cntrl", "\0-\37\177"),
            Map.entry("xdigit", "0-9a-fA-F"));

    /** The length of a made-up word that nothing else bounds. */
    private static final int MAX_DRAWN = 100_000;

    private final String text;
    private final Automaton automaton;
    private final int shortest;
    private final int longest;

    /** The letters that leave each state, for those that a made-up word has reached. */
    private final Map<State, String> letters = new HashMap<>();

    private final Map<State, Integer> stepsToEnd = new HashMap<>();

    ExtendedRegex(String text) {
        this.text = text;
        // A match starts where the input is anyway.
        String body = text.replaceFirst("^\\^", "");
        Matcher counted = COUNTED.matcher(body);
        if (counted.matches()) {
            body = body.substring(0, counted.start(1));
            int before = (int) PIECE.matcher(body).results().count() - 1;
            shortest = before + Integer.parseInt(counted.group(2));
            longest = counted.group(3).isEmpty()
                    ? shortest
                    : counted.group(4).isEmpty() ? Integer.MAX_VALUE : before + Integer.parseInt(counted.group(4));
            body += "*";
        } else {
            shortest = 0;
            longest = Integer.MAX_VALUE;
        }
        try {
            automaton = new RegExp(translated(body), RegExp.NONE).toAutomaton(false);
            // It is not minimised, which takes far longer for a large count.
            automaton.determinize();
        } catch (IllegalArgumentException e) {
            throw CtdFault.ofScript("\"" + text + "\" is no regular expression that can be used: " + e.getMessage());
        }
    }

    String text() {
        return text;
    }

    /** Returns the length of the longest match at a place, or -1. */
    int longestMatch(String input, int from) {
        int found = -1;
        State state = automaton.getInitialState();
        for (int length = 0; state != null && length <= longest; length++) {
            found = state.isAccept() && length >= shortest ? length : found;
            state = from + length < input.length() ? state.step(input.charAt(from + length)) : null;
        }
        return found;
    }

    /** Makes up a match: it wanders for a drawn length, and then takes a shortest way to an end. */
    String draw(Reads reads, int site) {
        if (stepsToEnd.isEmpty()) {
            measure();
        }
        long wanted = reads.number(site, shortest, Math.min(longest, Math.max(shortest, MAX_DRAWN)));
        StringBuilder word = new StringBuilder();
        State state = automaton.getInitialState();
        while (!state.isAccept()
                || (word.length() < wanted && !state.getTransitions().isEmpty())) {
            String options =
                    word.length() < wanted ? letters.computeIfAbsent(state, ExtendedRegex::letters) : nearer(state);
            word.append(options.charAt(reads.letter(site, options.length())));
            state = state.step(word.charAt(word.length() - 1));
        }
        return word.toString();
    }

    private String nearer(State state) {
        return letters.computeIfAbsent(state, ExtendedRegex::letters)
                .chars()
                .filter(letter -> steps(state.step((char) letter)) < steps(state))
                .mapToObj(Character::toString)
                .collect(joining());
    }

    private int steps(State state) {
        return stepsToEnd.getOrDefault(state, Integer.MAX_VALUE);
    }

    private void measure() {
        Map<State, List<State>> sources = new HashMap<>();
        automaton
                .getStates()
                .forEach(state -> state.getTransitions()
                        .forEach(step -> sources.computeIfAbsent(step.getDest(), first -> new ArrayList<>())
                                .add(state)));
        Deque<State> next = new ArrayDeque<>(automaton.getAcceptStates());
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

    /** Where a state allows any that can be printed, they are all that is used. Letters and digits come first. */
    private static String letters(State state) {
        List<Transition> steps = state.getSortedTransitions(false);
        Supplier<IntStream> all = () -> steps.stream()
                .flatMapToInt(step -> IntStream.rangeClosed(step.getMin(), Math.min(step.getMax(), 0xFF)));
        IntPredicate isPrinted = letter -> letter >= ' ' && letter <= '~';
        return (all.get().anyMatch(isPrinted) ? all.get().filter(isPrinted) : all.get())
                .boxed()
                .sorted(Comparator.comparing(letter -> !Character.isLetterOrDigit(letter)))
                .map(Character::toString)
                .collect(joining());
    }

    /** The library wants an empty group where an alternative is empty. */
    private static String translated(String regex) {
        StringBuilder result = new StringBuilder();
        boolean isEmpty = true;
        for (MatchResult piece : PIECE.matcher(regex).results().toList()) {
            result.append(isEmpty && piece.group().matches("[|)]") ? "()" : "").append(translated(piece));
            isEmpty = piece.group().matches("[|(]");
        }
        return result + (isEmpty ? "()" : "");
    }

    /** Turns one piece into the library's syntax, in which a backslash escapes any character, also in brackets. */
    private static String translated(MatchResult piece) {
        String own = piece.group();
        String result;
        if (piece.group(1) == null) {
            if (own.matches("[\\^$\\[{\\\\]")) {
                throw new IllegalArgumentException("it has a " + own + " where none can be");
            }
            result = own;
        } else if (own.startsWith("[")) {
            boolean isNegated = own.startsWith("[^");
            result = (isNegated ? "[^" : "[") + members(own.substring(isNegated ? 2 : 1, own.length() - 1)) + "]";
        } else {
            result = own.equals(".") ? own : "\\" + own.charAt(own.length() - 1);
        }
        return result;
    }

    private static String members(String inside) {
        return MEMBER.matcher(inside)
                .results()
                .map(member -> member.group(1) != null
                        ? members(Optional.ofNullable(CLASSES.get(member.group(1)))
                                .orElseThrow(() -> new IllegalArgumentException("there is no class " + member.group())))
                        : "\\" + member.group(2) + (member.group(3) == null ? "" : "-\\" + member.group(3)))
                .collect(joining());
    }
}
