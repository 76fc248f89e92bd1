package dev.solverkit.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A position that is not packed, or is hashed badly, is only slower, so no solved game would show it. */
class PositionKeysTest {
    private record Cell(int row, long column) {}

    private record Piece(Cell cell, Side side, boolean moved) {}

    private record Named(int size, String name) {}

    private record Rows(List<int[]> rows) {}

    @Test
    void differentRecordsOfSmallValuesPackIntoDifferentKeys() {
        Packer packer =
                Packer.like(new Piece(new Cell(0, 0), Side.values()[0], false)).orElseThrow();
        List<Long> keys = new ArrayList<>();
        for (int row = -3; row <= 3; row++) {
            for (long column = -3; column <= 3; column++) {
                for (Side side : Side.values()) {
                    keys.add(packer.pack(new Piece(new Cell(row, column), side, false)));
                    keys.add(packer.pack(new Piece(new Cell(row, column), side, true)));
                }
            }
        }

        assertThat(keys).doesNotHaveDuplicates().allMatch(key -> key >= 0);
    }

    @Test
    void twoNumbersGetThirtyOneBitsEach() {
        Packer packer = Packer.like(new Cell(0, 0)).orElseThrow();
        int limit = 1 << 30;

        assertThat(packer.pack(new Cell(limit - 1, -limit))).isNotNegative();
        assertThat(packer.pack(new Cell(limit, 0))).isEqualTo(Packer.DOES_NOT_FIT);
        assertThat(packer.pack(new Cell(0, -limit - 1))).isEqualTo(Packer.DOES_NOT_FIT);
    }

    @Test
    void anotherShapeIsNotPacked() {
        assertThat(Packer.like(new Named(1, "a"))).isEmpty();
        assertThat(Packer.like(1).orElseThrow().pack(1L)).isEqualTo(Packer.DOES_NOT_FIT);
    }

    @Test
    void listsOfSmallNumbersHaveDifferentHashes() {
        StructuralEquality values = new StructuralEquality();

        assertThat(LongStream.range(0, 2500).map(both -> values.hash(List.of(both / 50, both % 50))))
                .doesNotHaveDuplicates();
    }

    @Test
    void listsOfAnyClassAreEqualByTheElementsOfTheirArrays() {
        Rows rows = new Rows(List.of(new int[] {1, 2}));

        assertThat(StructuralEquality.equal(rows, new Rows(new ArrayList<>(List.of(new int[] {1, 2})))))
                .isTrue();
        assertThat(StructuralEquality.equal(rows, new Rows(new ArrayList<>(List.of(new int[] {1, 3})))))
                .isFalse();
    }

    @Test
    void anArrayIsShownByItsElements() {
        assertThat(StructuralEquality.show(new int[][] {{1, 2}, {3}})).isEqualTo("[[1, 2], [3]]");
    }
}
