package dev.solverkit.runner.table;

import static java.util.stream.Collectors.joining;

import dev.solverkit.cli.table.Table;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Colours for a table's answers: a ramp for numbers, and a colour each for a few words. */
final class Palette {
    static final String EMPTY = "#f2f2f2";

    /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
    private static final List<String> DISTINCT =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#000000");

    private static final String OTHER = "#999999";
    private static final int[] LOW = {0xC6, 0xDB, 0xEF};
    private static final int[] HIGH = {0x08, 0x30, 0x6B};

    private final Map<String, String> colours = new HashMap<>();
    private final Map<String, String> legend = new LinkedHashMap<>();

    Palette(List<String> answers) {
        if (answers.size() > 1 && answers.stream().allMatch(Table::isNumber)) {
            List<String> rising = answers.stream()
                    .sorted(Comparator.comparing(BigDecimal::new))
                    .toList();
            // By rank, so that a few huge values do not wash out the rest.
            for (int rank = 0; rank < rising.size(); rank++) {
                colours.put(rising.get(rank), ramp(rank / (rising.size() - 1.0)));
            }
            int stops = Math.min(rising.size(), DISTINCT.size());
            for (int stop = 0; stop < stops; stop++) {
                String answer = rising.get(stop * (rising.size() - 1) / (stops - 1));
                legend.put(answer, colour(answer));
            }
        } else {
            for (int index = 0; index < Math.min(answers.size(), DISTINCT.size()); index++) {
                colours.put(answers.get(index), DISTINCT.get(index));
                legend.put(answers.get(index), DISTINCT.get(index));
            }
            if (answers.size() > DISTINCT.size()) {
                legend.put("(other)", OTHER);
            }
        }
    }

    String colour(String answer) {
        return answer.isEmpty() ? EMPTY : colours.getOrDefault(answer, OTHER);
    }

    Map<String, String> legend() {
        return legend;
    }

    private static String ramp(double share) {
        return IntStream.range(0, 3)
                .mapToObj(channel -> HexFormat.of()
                        .toHexDigits((byte) Math.round(LOW[channel] + share * (HIGH[channel] - LOW[channel]))))
                .collect(joining("", "#", ""));
    }
}
