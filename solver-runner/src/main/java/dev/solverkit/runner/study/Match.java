package dev.solverkit.runner.study;

import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import dev.solverkit.api.Position.Move;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One game between a person and perfect play. */
final class Match {
    private static final int MAX_MOVES_SHOWN = 30;

    private record Turn(Position position, boolean persons) {}

    private final Terminal terminal;
    private final Input typed;

    Match(Terminal terminal) {
        this.terminal = terminal;
        typed = Input.of(terminal.in());
    }

    void play(Position start, boolean personStarts) {
        terminal.print("Type a move, 'hint' or 'quit'.");
        Set<Turn> seen = new HashSet<>();
        for (Turn turn = new Turn(start, personStarts); ; ) {
            Position position = turn.position();
            terminal.print("");
            terminal.print(position.description());
            if (position.moves().isEmpty()) {
                boolean personWins = (position.outcome() == Outcome.WIN) == turn.persons();
                terminal.print((turn.persons() ? "You have" : "The computer has") + " no move left. "
                        + (position.outcome() == Outcome.DRAW
                                ? "It is a draw."
                                : personWins ? "You win." : "The computer wins."));
                return;
            }
            if (position.outcome() == Outcome.DRAW && !seen.add(turn)) {
                terminal.print("This position has come round again, and neither side can force a win. It is a draw.");
                return;
            }
            Optional<Move> move = turn.persons()
                    ? ask(position)
                    : position.bestMove().or(() -> position.moves().stream().findFirst());
            if (move.isEmpty()) {
                terminal.print("The game is left unfinished.");
                return;
            }
            if (!turn.persons()) {
                terminal.print("The computer plays: " + move.get().name());
            }
            turn = new Turn(move.get().to(), !turn.persons());
        }
    }

    /** Returns no move if the person quits, or the input ends. */
    private Optional<Move> ask(Position position) {
        List<Move> moves = position.moves();
        terminal.print("Moves: " + names(moves));
        while (true) {
            terminal.out().print("Your move: ");
            if (!typed.hasNextLine()) {
                terminal.print("");
                return Optional.empty();
            }
            String line = typed.nextLine().strip();
            if (!terminal.isTerminal(0)) {
                terminal.print(Text.clip(line, 60));
            }
            List<Move> meant = matching(line, moves);
            boolean exact = meant.size() == 1 && meant.get(0).name().equalsIgnoreCase(line);
            if (!exact && line.matches("(?i)quit|exit|q")) {
                return Optional.empty();
            } else if (!exact && line.matches("(?i)hint|help|h|\\?")) {
                terminal.print(hint(position));
            } else if (meant.size() == 1) {
                return Optional.of(meant.get(0));
            } else if (!line.isEmpty()) {
                terminal.print("\"" + Text.clip(line, 60)
                        + (meant.isEmpty()
                                ? "\" is not one of the moves."
                                : "\" fits several moves: " + names(meant) + ".")
                        + " Try again.");
            }
        }
    }

    private static String names(List<Move> moves) {
        return moves.stream().limit(MAX_MOVES_SHOWN).map(Move::name).collect(joining(", "))
                + (moves.size() > MAX_MOVES_SHOWN
                        ? ", ..., " + moves.get(moves.size() - 1).name()
                        : "");
    }

    /** Returns the moves that fit the line best, so that "3" can mean "take 3", and "1 2" can mean "heap 1 take 2". */
    private static List<Move> matching(String line, List<Move> moves) {
        List<String> typed = words(line);
        List<Predicate<String>> fits = List.of(
                line::equals,
                name -> words(name).equals(typed),
                name -> isAmong(typed, words(name)) && numbers(words(name)).equals(numbers(typed)),
                name -> isAmong(typed, words(name)),
                name -> words(name).containsAll(typed) && numbers(typed).size() < 2);
        for (Predicate<String> fit : typed.isEmpty() ? fits.subList(0, 1) : fits) {
            Map<String, Move> byName = new LinkedHashMap<>();
            moves.stream().filter(move -> fit.test(move.name())).forEach(move -> byName.putIfAbsent(move.name(), move));
            if (!byName.isEmpty()) {
                return List.copyOf(byName.values());
            }
        }
        return List.of();
    }

    /** Tells whether the words are a subsequence of the others. */
    private static boolean isAmong(List<String> words, List<String> others) {
        int found = 0;
        for (String other : others) {
            found += found < words.size() && words.get(found).equals(other) ? 1 : 0;
        }
        return found == words.size();
    }

    private static List<String> numbers(List<String> words) {
        return words.stream().filter(word -> word.matches("-?\\d+")).toList();
    }

    private static List<String> words(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[\\s\\h,:;()\\[\\]]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static String hint(Position position) {
        String best = position.bestMove().map(Move::name).orElse("any move");
        return switch (position.outcome()) {
            case WIN -> "Hint: you can win, with " + best + ".";
            case DRAW -> "Hint: you cannot force a win, but " + best + " keeps the draw.";
            case LOSS -> "Hint: every move loses against best play. Try " + best + ".";
        };
    }
}
