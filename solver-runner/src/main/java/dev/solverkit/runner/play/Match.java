package dev.solverkit.runner.play;

import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import dev.solverkit.api.Position.Move;
import dev.solverkit.core.Text;
import dev.solverkit.runner.console.Terminal;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The dialogue of one game between a person and perfect play. */
public final class Match {
    private static final int MAX_MOVES_SHOWN = 30;

    private record Turn(Position position, boolean persons) {}

    private final Terminal terminal;
    private final Input typed;

    public Match(Terminal terminal) {
        this.terminal = terminal;
        typed = Input.of(terminal.in());
    }

    public void play(Position start, boolean personStarts) {
        terminal.print("Type a move, 'hint' or 'quit'.");
        Set<Turn> seen = new HashSet<>();
        for (Turn turn = new Turn(start, personStarts); ; ) {
            Position position = turn.position();
            terminal.print("");
            terminal.print(position.description());
            if (position.moves().isEmpty()) {
                boolean personWins = (position.outcome() == Outcome.WIN) == turn.persons();
                terminal.print((turn.persons() ? "You have" : "The computer has") + " no move left. "
                        + (personWins ? "You win." : "The computer wins."));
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
        terminal.print("Moves: "
                + moves.stream().limit(MAX_MOVES_SHOWN).map(Move::name).collect(joining(", "))
                + (moves.size() > MAX_MOVES_SHOWN
                        ? ", ..., " + moves.get(moves.size() - 1).name()
                        : ""));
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
                        + (meant.isEmpty() ? "\" is not one of the moves." : "\" fits several moves.") + " Try again.");
            }
        }
    }

    /** Returns the move of that name, or else those that have all the typed words, so that "3" can mean "take 3". */
    private static List<Move> matching(String line, List<Move> moves) {
        List<String> words = words(line);
        return moves.stream()
                .filter(move -> move.name().equals(line))
                .findFirst()
                .or(() -> moves.stream()
                        .filter(move -> words(move.name()).equals(words))
                        .findFirst())
                .map(List::of)
                .orElseGet(() -> moves.stream()
                        .filter(move -> words(move.name()).containsAll(words))
                        .toList());
    }

    private static List<String> words(String text) {
        return List.of(text.toLowerCase(Locale.ROOT).split("[\\s\\h]+"));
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
