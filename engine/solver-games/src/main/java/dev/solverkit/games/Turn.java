package dev.solverkit.games;

/**
 * A position of a partisan game, and the player who is to move there.
 *
 * @param <P> a position, as in a {@link Game}
 */
public record Turn<P>(P position, Side mover) {
    @Override
    public String toString() {
        return StructuralEquality.show(position) + ", " + (mover == Side.LEFT ? "Left" : "Right") + " to move";
    }
}
