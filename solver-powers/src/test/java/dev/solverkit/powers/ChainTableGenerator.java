package dev.solverkit.powers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The program that makes {@code chains.txt}. Its one argument is the file to write. */
final class ChainTableGenerator {
    private static final String HEADER = """
            # Made by ChainTableGenerator; docs/design/problems.md has the command.
            # A chain's length, its Grundy value, and for each lower value from 0 an exponent whose pick leaves it.

            """;

    private ChainTableGenerator() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(Path.of(args[0]), table(ChainSearch.MAX_LENGTH));
    }

    static String table(int maxLength) {
        ChainSearch search = new ChainSearch();
        StringBuilder table = new StringBuilder(HEADER);
        for (int length = 1; length <= maxLength; length++) {
            int[] picks = search.picks(length);
            table.append(length).append(' ').append(picks.length);
            for (int pick : picks) {
                table.append(' ').append(pick);
            }
            table.append('\n');
        }
        return table.toString();
    }
}
